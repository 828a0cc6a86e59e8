//! Blobs that `dense_resource` attributes refer to by key.

use crate::context::handle::{Arena, handle};
use crate::{Context, Identifier, Result, ensure};

handle! {
    /// A named slot for a [`Blob`]. The blob may be absent, as in a file whose data was elided.
    pub struct Resource;
}

/// The data of a [`Resource`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blob {
    alignment: u32,
    bytes: Vec<u8>,
}

impl Blob {
    /// Data that asks its readers for `alignment`, which must be a power of two.
    pub fn new(bytes: Vec<u8>, alignment: u32) -> Result<Self> {
        ensure!(alignment.is_power_of_two(), "the alignment {alignment} is not a power of two");
        Ok(Self { alignment, bytes })
    }

    /// The alignment that readers are asked for.
    pub fn alignment(&self) -> u32 {
        self.alignment
    }

    /// The data.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}

#[derive(Default)]
pub(crate) struct Resources {
    slots: Arena<Resource, (Identifier, Option<Blob>)>,
    /// For each key in use, its resource, and how many others were derived from it.
    keys: foldhash::HashMap<Identifier, (Resource, u32)>,
}

impl Resource {
    /// A new, empty resource. If `key` is taken, a numeric suffix makes it unique.
    pub fn new(cx: &mut Context, key: impl AsRef<[u8]>) -> Self {
        let wanted = Identifier::new(cx, key.as_ref());
        let mut unique = wanted;
        while cx.resources.keys.contains_key(&unique)
            && let Some((_, suffix)) = cx.resources.keys.get_mut(&wanted)
        {
            *suffix += 1;
            let candidate = [key.as_ref(), format!("_{suffix}").as_bytes()].concat();
            unique = Identifier::new(cx, candidate);
        }
        let resource = cx.resources.slots.push((unique, None));
        cx.resources.keys.insert(unique, (resource, 0));
        resource
    }

    /// The resource that has this key and this data.
    pub(crate) fn find(cx: &mut Context, key: &[u8], blob: Option<&Blob>) -> Option<Self> {
        let key = Identifier::new(cx, key);
        let &(resource, _) = cx.resources.keys.get(&key)?;
        (resource.blob(cx) == blob).then_some(resource)
    }

    /// The key under which the resource is written.
    pub fn key(self, cx: &Context) -> Identifier {
        cx.resources.slots[self].0
    }

    /// The data, if there is any.
    pub fn blob(self, cx: &Context) -> Option<&Blob> {
        cx.resources.slots[self].1.as_ref()
    }

    /// Replaces the data.
    pub fn set_blob(self, cx: &mut Context, blob: Blob) {
        cx.resources.slots[self].1 = Some(blob);
    }
}
