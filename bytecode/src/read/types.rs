//! The builtin types.
//!
//! Hazard: the fields of a struct literal are read in the order in which they are written here.

use smalti_ir::{FunctionType, Result, Type, TypeKind};

use super::entries::{Decoder, Step, Stop};
use crate::format::{PLAIN_TYPES, RECENT_PLAIN_TYPES, SIGNEDNESSES, ty};

impl Decoder<'_, '_> {
    pub fn builtin_type(&mut self) -> Step<Type> {
        let code = self.data.unsigned()?;
        let kind = match code {
            ty::INTEGER => {
                let packed = self.data.u32()?;
                let signedness = self.data.check_index((packed & 3).into(), 3, "signedness")?;
                TypeKind::Integer { width: packed >> 2, signedness: SIGNEDNESSES[signedness] }
            }
            ty::FUNCTION => {
                TypeKind::Function(FunctionType { inputs: self.types()?, results: self.types()? })
            }
            ty::COMPLEX => TypeKind::Complex(self.ty()?),
            ty::TUPLE => TypeKind::Tuple(self.types()?),
            ty::MEMREF | ty::MEMREF_IN_SPACE => TypeKind::MemRef {
                memory_space: self.attr_if(code == ty::MEMREF_IN_SPACE)?,
                shape: self.sizes()?,
                element: self.ty()?,
                layout: Some(self.attr()?),
            },
            ty::UNRANKED_MEMREF | ty::UNRANKED_MEMREF_IN_SPACE => TypeKind::UnrankedMemRef {
                memory_space: self.attr_if(code == ty::UNRANKED_MEMREF_IN_SPACE)?,
                element: self.ty()?,
            },
            ty::TENSOR | ty::ENCODED_TENSOR => TypeKind::Tensor {
                encoding: self.attr_if(code == ty::ENCODED_TENSOR)?,
                shape: self.sizes()?,
                element: self.ty()?,
            },
            ty::UNRANKED_TENSOR => TypeKind::UnrankedTensor { element: self.ty()? },
            ty::VECTOR | ty::SCALABLE_VECTOR => {
                let flags = if code == ty::VECTOR { &[] } else { self.data.blob()?.rest() };
                let scalable = flags.iter().map(|&flag| flag != 0).collect();
                TypeKind::Vector { scalable, shape: self.sizes()?, element: self.ty()? }
            }
            _ => {
                let mut plain_types = PLAIN_TYPES.iter().chain(&RECENT_PLAIN_TYPES);
                let Some(&(_, ty)) = plain_types.find(|(each, _)| *each == code) else {
                    let error =
                        self.data.error(format_args!("no builtin type has the code {code}"));
                    return Err(error.into());
                };
                return Ok(ty);
            }
        };
        Type::new(self.cx, kind).map_err(Stop::Invalid)
    }

    pub fn sizes(&mut self) -> Result<Box<[i64]>> {
        (0..self.data.count()?).map(|_| self.data.signed()).collect()
    }
}
