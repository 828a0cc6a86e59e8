//! The GPU to compile for.

use std::fmt;

use crate::{Result, bail};

#[derive(Clone, Debug)]
pub(super) enum Target {
    /// With ten times the compute capability.
    Cuda(u32),
    /// With an architecture, such as `gfx942`.
    Hip(String),
}

impl Target {
    pub fn parse(text: &str) -> Result<Self> {
        match text.split_once(':') {
            Some(("cuda", capability)) => {
                if let Ok(capability) = capability.parse() {
                    return Ok(Self::Cuda(capability));
                }
            }
            Some(("hip", architecture)) if is_amd_architecture(architecture) => {
                return Ok(Self::Hip(architecture.to_owned()));
            }
            _ => {}
        }
        bail!("`{text}` is not a target: write one like `cuda:90` or `hip:gfx942`")
    }

    pub fn is_cuda(&self) -> bool {
        matches!(self, Self::Cuda(_))
    }

    pub fn warp_size(&self) -> u32 {
        match self {
            // From gfx10 on, AMD's wavefronts are as wide as NVIDIA's warps.
            Self::Hip(architecture) if !architecture.starts_with("gfx1") => 64,
            _ => 32,
        }
    }
}

fn is_amd_architecture(name: &str) -> bool {
    let Some(model) = name.strip_prefix("gfx") else { return false };
    model.len() >= 3 && model.chars().all(|each| each.is_ascii_alphanumeric() || each == '-')
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cuda(capability) => write!(f, "cuda:{capability}"),
            Self::Hip(architecture) => write!(f, "hip:{architecture}"),
        }
    }
}
