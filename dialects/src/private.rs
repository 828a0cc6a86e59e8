//! What `smalti` needs from this crate, and users must not touch.

#[cfg(feature = "tpu")]
pub use crate::tpu::serde::jaxlib::{JAXLIB_RELEASES, convert_for_jaxlib};
#[cfg(feature = "triton")]
pub use crate::triton::version::TritonVersion;

/// The dialects that lack ops because a feature is off, each with the reason, for
/// [`Context::explain_missing_dialects`](smalti_ir::Context::explain_missing_dialects).
pub static MISSING_DIALECTS: &[(&str, &str)] = &[
    #[cfg(not(feature = "tpu"))]
    ("stable_mosaic", "smalti was built without its feature `tpu`"),
    #[cfg(not(feature = "tpu"))]
    ("tpu", "smalti was built without its feature `tpu`"),
    #[cfg(not(feature = "triton"))]
    ("tt", "smalti was built without its feature `triton`"),
    #[cfg(not(feature = "triton-gpu"))]
    ("amdg", "smalti was built without its feature `triton-gpu`"),
    #[cfg(not(feature = "triton-gpu"))]
    ("gluon", "smalti was built without its feature `triton-gpu`"),
    #[cfg(not(feature = "triton-gpu"))]
    ("rocdl", "smalti was built without its feature `triton-gpu`"),
    #[cfg(not(feature = "triton-gpu"))]
    ("ttg", "smalti was built without its feature `triton-gpu`"),
    #[cfg(not(feature = "triton-gpu"))]
    ("ttng", "smalti was built without its feature `triton-gpu`"),
];
