//! The devices of a run: their cores, and which memory belongs to which.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use foldhash::{HashMap, HashSet};
use smalti_dialects::tpu::{CoreType, MemorySpace, MemorySpaceAttr};
use smalti_interpreter::__private::MachineInternals;
use smalti_interpreter::{ArrayId, Sharing};
use smalti_ir::{Context, Type};

use super::mxu::Mxu;
use super::semaphore::{Barrier, Semaphore};
use crate::memref::View;
use crate::support::*;

/// How a TPU kernel used VMEM.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct VmemStats {
    /// The bytes that windows and DMAs moved from HBM to VMEM, on all devices together.
    pub bytes_in: u64,
    /// The bytes that they moved from VMEM to HBM.
    pub bytes_out: u64,
    /// The most bytes that one core held at a time. A window that moves counts twice, unless it is
    /// synchronous. Padding to whole tiles, and what the compiler adds, do not count.
    pub peak: u64,
}

/// One core of one device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CoreId {
    pub device: usize,
    pub kind: CoreType,
    pub core: usize,
    pub subcore: usize,
}

impl CoreId {
    /// The core that stands for all those that share this one's memory in `space`.
    fn owner_in(self, space: MemorySpace) -> Self {
        match space {
            MemorySpace::Hbm | MemorySpace::Host => {
                Self { kind: CoreType::TensorCore, core: 0, subcore: 0, ..self }
            }
            MemorySpace::VmemShared => Self { kind: CoreType::VectorSubcore, subcore: 0, ..self },
            _ => self,
        }
    }
}

/// What a buffer is to the kernel. All cores run the same code, so each has its own of every site,
/// at the same address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Site {
    Argument(usize),
    /// The copy of an argument, or of a block of it, that the kernel sees.
    Window(usize),
    Scratch(usize),
    Allocation(Op),
    BarrierSemaphore,
}

/// A buffer as its type declares it.
#[derive(Clone)]
pub struct Declared {
    pub site: Site,
    pub name: String,
    pub space: MemorySpace,
    /// The kind of core that has it, if that is not the one that runs.
    pub kind: Option<CoreType>,
    pub shaped: Shaped,
}

impl Declared {
    pub fn new(cx: &Context, site: Site, name: String, ty: Type, shaped: Shaped) -> Self {
        let kind = ty.memory_space(cx).and_then(|attr| attr.cast::<MemorySpaceAttr>(cx)?.core_type);
        Self { site, name, space: space_of(cx, ty), kind, shaped }
    }

    /// The bytes that it takes of a core's own VMEM.
    pub fn vmem_bytes(&self) -> u64 {
        if self.space == MemorySpace::Vmem {
            byte_count(self.shaped.count(), self.shaped.element)
        } else {
            0
        }
    }
}

/// Elements of less than a byte are packed on the device, though not here.
pub fn byte_count(elements: usize, element: ElementType) -> u64 {
    (elements as u64).saturating_mul(element.width().into()).div_ceil(8)
}

/// What is left for the compiler to place is taken to be in HBM, and what names no space in VMEM.
pub fn space_of(cx: &Context, memref: Type) -> MemorySpace {
    match memref.memory_space(cx).and_then(|attr| attr.cast::<MemorySpaceAttr>(cx)) {
        Some(attr) if attr.space == MemorySpace::Any => MemorySpace::Hbm,
        Some(attr) => attr.space,
        None => MemorySpace::Vmem,
    }
}

/// What a core has beside memory.
pub struct Core {
    pub id: CoreId,
    pub grid: Rc<[usize]>,
    pub random: fastrand::Rng,
    pub mxus: HashMap<i32, Mxu>,
    /// The allocations whose scopes it is in.
    pub live: HashSet<ArrayId>,
    pub vmem: u64,
}

/// All that the cores of a run share, beside the contents of memory.
#[derive(Default)]
pub struct System {
    pub devices: usize,
    /// By the worker of a [`Program`](smalti_interpreter::Program).
    pub cores: Vec<Core>,
    arrays: HashMap<(CoreId, Site), ArrayId>,
    homes: HashMap<ArrayId, (CoreId, Declared)>,
    /// By their array and their index in it. Those that are absent are zero.
    pub semaphores: BTreeMap<(ArrayId, usize), Semaphore>,
    /// By the first of the subcores that meet there, and the barrier's id.
    pub barriers: HashMap<(CoreId, u64), Barrier>,
    pub stats: VmemStats,
}

/// What a TPU launch shares with its steps.
pub struct Shared(pub RefCell<System>);

/// Does `work` with the system of the current launch. The system is borrowed meanwhile, so `work` must
/// not call this again.
pub fn with_system<T>(
    m: &mut Machine<'_>,
    work: impl FnOnce(&mut Machine<'_>, &mut System) -> Result<T, Fault>,
) -> Result<T, Fault> {
    let shared = m.launch::<Shared>()?;
    work(m, &mut shared.0.borrow_mut())
}

impl System {
    pub fn new(devices: usize) -> Self {
        Self { devices, ..Self::default() }
    }

    /// Adds a core, and gives its number as a worker.
    pub fn add_core(&mut self, id: CoreId, grid: Rc<[usize]>) -> u32 {
        let worker = self.cores.len() as u32;
        let random = fastrand::Rng::with_seed(worker.into());
        self.cores.push(Core {
            id,
            grid,
            random,
            mxus: HashMap::default(),
            live: HashSet::default(),
            vmem: 0,
        });
        worker
    }

    /// The core that takes the current step.
    pub fn core(&mut self, m: &Machine<'_>) -> &mut Core {
        &mut self.cores[m.program().worker as usize]
    }

    /// Says that an array which exists already is `core`'s buffer of a site.
    pub fn register(&mut self, core: CoreId, declared: Declared, array: ArrayId) {
        let owner = core.owner_in(declared.space);
        self.arrays.insert((owner, declared.site), array);
        self.homes.entry(array).or_insert((owner, declared));
    }

    /// A core's buffer. It is made when it is first needed, which may be by another core.
    pub fn buffer(
        &mut self,
        m: &mut Machine<'_>,
        mut core: CoreId,
        declared: &Declared,
    ) -> Result<ArrayId, Fault> {
        if let Some(kind) = declared.kind.filter(|&kind| kind != core.kind) {
            core = CoreId { kind, subcore: 0, ..core };
        }
        let owner = core.owner_in(declared.space);
        if let Some(&array) = self.arrays.get(&(owner, declared.site)) {
            return Ok(array);
        }
        let is_global = matches!(declared.space, MemorySpace::Hbm | MemorySpace::Host);
        let sharing = if is_global { Sharing::Shared } else { Sharing::Private };
        let name = declared.name.clone() + &self.device_suffix(owner.device);
        let array = m.memory().allocate(name, declared.shaped.clone(), sharing)?;
        self.register(core, declared.clone(), array);
        Ok(array)
    }

    /// The buffer of a site that the current core has, if it has been made.
    pub fn own_buffer(
        &mut self,
        m: &Machine<'_>,
        site: Site,
        space: MemorySpace,
    ) -> Option<ArrayId> {
        let owner = self.core(m).id.owner_in(space);
        self.arrays.get(&(owner, site)).copied()
    }

    pub fn device_suffix(&self, device: usize) -> String {
        if self.devices > 1 { format!(" on device {device}") } else { String::new() }
    }

    pub fn space(&self, array: ArrayId) -> MemorySpace {
        self.homes.get(&array).map_or(MemorySpace::Hbm, |(_, declared)| declared.space)
    }

    /// The same view of the same buffer, on the device, core and subcore that are given.
    pub fn remote(
        &mut self,
        m: &mut Machine<'_>,
        view: &View,
        [device, core, subcore]: [Option<i64>; 3],
    ) -> Result<View, Fault> {
        if [device, core, subcore] == [None; 3] {
            return Ok(view.clone());
        }
        let Some((owner, declared)) = self.homes.get(&view.array()).cloned() else {
            return Err(Fault::new(
                FaultKind::Unsupported,
                "other cores have no twin of this memory",
            ));
        };
        let own = self.core(m).id;
        let pick = |noun: &str, given: Option<i64>, own: usize, count: usize| match given {
            None => Ok(own),
            Some(id) if (0..count as i64).contains(&id) => Ok(id as usize),
            Some(id) => Err(Fault::new(
                FaultKind::OutOfBounds,
                format!("there is no {noun} {id}: the run has {count}"),
            )),
        };
        let count = |number: fn(&CoreId) -> usize| {
            self.cores.iter().map(|core| number(&core.id) + 1).max().unwrap_or(1)
        };
        let target = CoreId {
            device: pick("device", device, own.device, self.devices)?,
            kind: declared.kind.unwrap_or(own.kind),
            core: pick("core", core, own.core, count(|id| id.core))?,
            subcore: pick("subcore", subcore, owner.subcore, count(|id| id.subcore))?,
        };
        Ok(view.moved_to(self.buffer(m, target, &declared)?))
    }

    /// Changes how much VMEM the current core holds.
    pub fn hold_vmem(&mut self, m: &Machine<'_>, change: i64) {
        let core = self.core(m);
        core.vmem = core.vmem.saturating_add_signed(change);
        let held = core.vmem;
        self.stats.peak = self.stats.peak.max(held);
    }

    pub fn count_copy(&mut self, source: ArrayId, target: ArrayId, bytes: u64) {
        use MemorySpace::{Hbm, Vmem, VmemShared};
        match (self.space(source), self.space(target)) {
            (Hbm, Vmem | VmemShared) => self.stats.bytes_in += bytes,
            (Vmem | VmemShared, Hbm) => self.stats.bytes_out += bytes,
            _ => {}
        }
    }
}

/// The operands that name another device, core or subcore.
pub struct Destination([Option<Slot>; 3]);

impl Destination {
    pub fn new(p: &mut Preparer<'_>, ids: [Option<Value>; 3]) -> Self {
        Self(ids.map(|id| id.map(|id| p.slot(id))))
    }

    /// The twin there of the memref in `slot`.
    pub fn view(
        &self,
        m: &mut Machine<'_>,
        system: &mut System,
        slot: Slot,
    ) -> Result<View, Fault> {
        let mut ids = [None; 3];
        for (id, slot) in ids.iter_mut().zip(self.0) {
            if let Some(slot) = slot {
                *id = Some(i64::from(m.scalar::<i32>(slot, "the id of the destination")?));
            }
        }
        let view = m.object::<View>(slot)?;
        system.remote(m, &view, ids)
    }
}
