//! A module's kernel, and what its arguments become in the compiled code.

use super::{Parameter, Role};
use crate::builtin::ModuleOp;
use crate::dialects::__private::TritonVersion;
use crate::dialects::triton::{FuncOp, PointerType, TensorDescType};
use crate::{Context, Result, SourcePosition, Type};

const POINTER_SIZE: usize = 8;
const TENSOR_MAP_SIZE: usize = 128;

pub(super) struct Entry {
    pub name: String,
    pub position: Option<SourcePosition>,
    arguments: Vec<Argument>,
}

enum Argument {
    /// A number or a pointer.
    Plain {
        ty: String,
        size: usize,
    },
    Descriptor {
        ty: String,
        element: String,
        rank: usize,
    },
}

impl Entry {
    /// `module` must be valid.
    pub fn of(cx: &Context, module: ModuleOp) -> Result<Self> {
        let functions = module.body(cx).ops(cx).filter_map(|op| op.cast::<FuncOp>(cx));
        let mut kernels = functions.filter(|function| {
            matches!(function.sym_visibility(cx).as_deref(), None | Some("public"))
        });
        let Some(kernel) = kernels.next() else {
            return Err(module.error(cx, "it holds no public `tt.func`, and so no Triton kernel"));
        };
        let position = kernel.location(cx).position(cx);
        if let Some(second) = kernels.next() {
            let error = second.error(cx, "Triton compiles one kernel at a time");
            return Err(error.with_note_at(position, "this function is public too"));
        }

        let mut arguments = Vec::new();
        for (index, &ty) in kernel.function_type(cx).inputs.iter().enumerate() {
            let Some(argument) = Argument::of(cx, ty) else {
                let message =
                    format!("a launch cannot pass argument {index}, `{}`", ty.display(cx));
                let error = kernel.error(cx, message);
                return Err(error.with_note("a kernel takes numbers, pointers and descriptors"));
            };
            arguments.push(argument);
        }
        Ok(Self { name: kernel.sym_name(cx).0.to_string_lossy(cx).into(), position, arguments })
    }

    /// The parameters that the arguments become, and then the hidden ones.
    pub fn parameters(
        &self,
        version: TritonVersion,
        has_tensor_maps: bool,
        has_profile_scratch: bool,
    ) -> Vec<Parameter> {
        let mut parameters = Vec::new();
        let mut add =
            |role, ty: &str, size| parameters.push(Parameter { role, ty: ty.into(), size });
        for (index, argument) in self.arguments.iter().enumerate() {
            match argument {
                Argument::Plain { ty, size } => add(Role::Argument(index), ty, *size),
                Argument::Descriptor { ty, .. } if has_tensor_maps => {
                    add(Role::TensorMap(index), ty, TENSOR_MAP_SIZE);
                }
                Argument::Descriptor { element, rank, .. } => {
                    add(Role::DescriptorBase(index), &format!("!tt.ptr<{element}>"), POINTER_SIZE);
                    for role in [Role::DescriptorSize, Role::DescriptorStride] {
                        for axis in 0..*rank {
                            add(role(index, axis), "i64", 8);
                        }
                    }
                    if version >= TritonVersion::V3_5 {
                        add(Role::DescriptorPadsWithNan(index), "i1", 1);
                    }
                    if version >= TritonVersion::V3_7 {
                        add(Role::DescriptorRoundsToTf32(index), "i1", 1);
                    }
                }
            }
        }
        add(Role::GlobalScratch, "!tt.ptr<i8>", POINTER_SIZE);
        if has_profile_scratch {
            add(Role::ProfileScratch, "!tt.ptr<i8>", POINTER_SIZE);
        }
        parameters
    }
}

impl Argument {
    fn of(cx: &Context, ty: Type) -> Option<Self> {
        let spelled = ty.display(cx).to_string();
        if let Some(descriptor) = ty.cast::<TensorDescType>(cx) {
            let element = descriptor.element.display(cx).to_string();
            return Some(Self::Descriptor { ty: spelled, element, rank: descriptor.shape.len() });
        }
        if ty.is::<PointerType>(cx) {
            return Some(Self::Plain { ty: spelled, size: POINTER_SIZE });
        }
        match ty.width(cx)? {
            width @ (1 | 8 | 16 | 32 | 64) => {
                Some(Self::Plain { ty: spelled, size: width.div_ceil(8) as usize })
            }
            _ => None,
        }
    }
}
