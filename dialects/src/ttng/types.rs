//! The dialect's one type.

use smalti_ir::dialect::*;

types! {
    /// A descriptor of a batch of images, through which the TMA reads the pixels under a convolution's
    /// window as a matrix: a row for each pixel, and a column for each channel.
    struct TensorDescIm2ColType = "ttng.tensordesc_im2col" {
        fields {
            /// The pixels and the channels of a block.
            shape: Vec<i64>,
            /// Unlike a tensor's element, an integer here may have a signedness.
            element: Type,
            /// How a block is laid out in shared memory.
            shared_layout: Option<Attr> = None,
        }
        syntax descriptor
        verify verify_descriptor
    }
}

fn verify_descriptor(_: &Context, descriptor: &TensorDescIm2ColType) -> Result<()> {
    let shape = &descriptor.shape;
    ensure!(
        shape.iter().all(|&size| size >= 0),
        "the block of a descriptor must have a static shape"
    );
    ensure!(
        shape.len() == 2,
        "the block of an im2col descriptor is a matrix, not of rank {}",
        shape.len()
    );
    Ok(())
}

/// As `!tt.tensordesc` is written.
mod descriptor {
    use super::*;
    use crate::triton::{TensorDescType, types};

    pub fn parse(p: &mut dyn AsmParser) -> Result<TensorDescIm2ColType> {
        let TensorDescType { shape, element, shared_layout, .. } = types::descriptor::parse(p)?;
        Ok(TensorDescIm2ColType { shape, element, shared_layout })
    }

    pub fn print(cx: &Context, out: &mut dyn AsmWriter, descriptor: &TensorDescIm2ColType) {
        types::descriptor::print(cx, out, &descriptor.block());
    }
}

impl TensorDescIm2ColType {
    /// The plain descriptor with the same block.
    pub(super) fn block(&self) -> crate::triton::TensorDescType {
        let mut block = crate::triton::TensorDescType::new(self.shape.clone(), self.element);
        block.shared_layout = self.shared_layout;
        block
    }
}
