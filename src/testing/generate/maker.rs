//! The state of making one sample. Each file beside this one adds the methods for one kind of thing.

use smalti_ir::__private::ContextInternals;

use super::Generator;
use super::choices::Choices;
use super::numbers::Temper;
use crate::spec::Traits;
use crate::{Block, Builder, Context, InsertionPoint, Op, Type, Value};

/// What a module is for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::testing) enum Purpose {
    /// It need only verify, and has all that a printer might get wrong.
    Printing,
    /// It has only ops and types that the interpreter knows.
    Running,
}

pub(super) struct Maker<'g> {
    pub generator: &'g Generator,
    pub purpose: Purpose,
    pub cx: Context,
    pub choices: Choices,
    pub temper: Temper,
    /// Types that a new op should prefer, since there are values of them. The newest is the last.
    pub hints: Vec<Type>,
    /// The ops of an example, to copy.
    pub examples: Vec<Op>,
    /// Of 8 operands, how many are new constants.
    pub constants_in_eight: usize,
}

/// Where the next op goes, and what it may use.
#[derive(Clone)]
pub(super) struct Place {
    pub block: Block,
    /// The terminator, if the block has one already.
    pub next: Option<Op>,
    /// The values that dominate the place, apart from the function's parameters. The newest is the last.
    pub values: Vec<Value>,
    /// The entry of the function, unless a region that is isolated from it lies between.
    pub entry: Option<Block>,
    /// How many more levels of regions may be filled.
    pub depth: usize,
    /// The traits that the next op must have, since an op around it promises them for all that it holds.
    pub promised: Traits,
}

/// The state of a [`Place`], to go back to.
pub(super) struct Mark {
    last: Option<Op>,
    values: usize,
    parameters: usize,
}

impl<'g> Maker<'g> {
    pub fn new(generator: &'g Generator, purpose: Purpose, choices: Choices) -> Self {
        Self {
            generator,
            purpose,
            cx: generator.context.borrow().empty_copy(),
            choices,
            temper: Temper::Edges,
            hints: Vec::new(),
            examples: Vec::new(),
            constants_in_eight: 2,
        }
    }

    pub fn is_for_running(&self) -> bool {
        self.purpose == Purpose::Running
    }

    pub fn builder(&mut self, place: &Place) -> Builder<'_> {
        let location = self.decorative_location();
        let mut builder = Builder::new(&mut self.cx, place.point());
        builder.set_location(location);
        builder
    }

    /// Runs `build`, and takes back all that it has built at `place` if it fails.
    pub fn attempt<T>(
        &mut self,
        place: &mut Place,
        build: impl FnOnce(&mut Self, &mut Place) -> Option<T>,
    ) -> Option<T> {
        let mark = place.mark(&self.cx);
        let built = build(self, place);
        if built.is_none() {
            place.go_back(&mut self.cx, &mark);
        }
        built
    }
}

impl Place {
    /// The end of a block that can use nothing from outside, and gains no arguments.
    pub fn isolated(cx: &Context, block: Block, depth: usize) -> Self {
        Self {
            block,
            next: None,
            values: block.arguments(cx).to_vec(),
            entry: None,
            depth,
            promised: Traits::NONE,
        }
    }

    /// The end of `block`, which this place dominates.
    pub fn inside(&self, cx: &Context, block: Block) -> Self {
        let values = [&self.values, block.arguments(cx)].concat();
        Self { block, next: None, values, ..*self }
    }

    pub fn point(&self) -> InsertionPoint {
        self.next.map_or(InsertionPoint::End(self.block), InsertionPoint::Before)
    }

    /// The parameters, and then the other values.
    pub fn usable(&self, cx: &Context) -> Vec<Value> {
        [self.parameters(cx), &self.values].concat()
    }

    fn parameters<'cx>(&self, cx: &'cx Context) -> &'cx [Value] {
        self.entry.map_or(&[], |entry| entry.arguments(cx))
    }

    fn last(&self, cx: &Context) -> Option<Op> {
        match self.next {
            Some(next) => next.previous(cx),
            None => self.block.last_op(cx),
        }
    }

    fn mark(&self, cx: &Context) -> Mark {
        Mark {
            last: self.last(cx),
            values: self.values.len(),
            parameters: self.parameters(cx).len(),
        }
    }

    /// What is newer than the mark is used only by what is newer still, so erasing cannot fail.
    fn go_back(&mut self, cx: &mut Context, mark: &Mark) {
        while let Some(op) = self.last(cx).filter(|&op| Some(op) != mark.last) {
            op.erase(cx).expect("its users are erased");
        }
        self.values.truncate(mark.values);
        if let Some(entry) = self.entry {
            entry
                .erase_arguments(cx, |index| index >= mark.parameters)
                .expect("their users are erased");
        }
    }
}
