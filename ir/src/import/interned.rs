//! Making the types, attributes and locations of one context again in another.
//!
//! This recurses on their nesting, which interning has held to the [limits](crate::limits).

use foldhash::HashMap;

use super::as_written;
use crate::affine::{AffineConstraint, AffineExpr, AffineExprKind, AffineMap, IntegerSet};
use crate::spec::{OpSpec, Parameter, Parametric};
use crate::{
    Attr, AttrKind, Context, DenseArray, DenseElements, Dictionary, FunctionType, Identifier,
    Location, LocationKind, NamedAttr, Resource, Result, SymbolRef, Type, TypeKind, ensure,
};

/// Each thing is imported once. That keeps shared parts cheap, and two uses of one distinct attribute
/// or resource the same.
pub(super) struct Importer<'a> {
    pub from: &'a Context,
    pub to: &'a mut Context,
    /// Whether what text cannot tell apart is made the same, for [`Op::copy_for_comparison`](crate::Op).
    pub is_for_comparison: bool,
    identifiers: HashMap<Identifier, Identifier>,
    types: HashMap<Type, Type>,
    attrs: HashMap<Attr, Attr>,
    locations: HashMap<Location, Location>,
    affine_exprs: HashMap<AffineExpr, AffineExpr>,
    resources: HashMap<Resource, Resource>,
}

impl<'a> Importer<'a> {
    pub fn new(from: &'a Context, to: &'a mut Context) -> Self {
        Self {
            from,
            to,
            is_for_comparison: false,
            identifiers: HashMap::default(),
            types: HashMap::default(),
            attrs: HashMap::default(),
            locations: HashMap::default(),
            affine_exprs: HashMap::default(),
            resources: HashMap::default(),
        }
    }

    /// Checks the dialect that `name` begins with. Without it, the new context could print the copy but
    /// not read it back, and passes would lack what the dialect provides.
    fn check_dialect(&self, name: &str) -> Result<()> {
        let dialect = name.split('.').next().unwrap_or(name);
        ensure!(
            self.from.dialect(dialect).is_none() || self.to.dialect(dialect).is_some(),
            "the dialect `{dialect}` is not registered in the other context"
        );
        Ok(())
    }

    /// An op can be missing even from a registered dialect, since a context can add ops to one.
    pub fn check_op(&self, spec: &'static OpSpec) -> Result<()> {
        self.check_dialect(spec.name())?;
        ensure!(
            self.from.find_op(spec.name()) != Some(spec)
                || self.to.find_op(spec.name()) == Some(spec),
            "this op is not registered in the other context"
        );
        Ok(())
    }

    fn each<T: Copy>(
        &mut self,
        items: &[T],
        import: fn(&mut Self, T) -> Result<T>,
    ) -> Result<Box<[T]>> {
        let mut copies = Vec::with_capacity(items.len());
        for &item in items {
            copies.push(import(self, item)?);
        }
        Ok(copies.into())
    }

    fn identifier(&mut self, identifier: Identifier) -> Identifier {
        let intern = || Identifier::new(self.to, identifier.as_bytes(self.from));
        *self.identifiers.entry(identifier).or_insert_with(intern)
    }

    fn identifiers(&mut self, identifiers: &[Identifier]) -> Box<[Identifier]> {
        identifiers.iter().map(|&identifier| self.identifier(identifier)).collect()
    }

    pub fn types(&mut self, types: &[Type]) -> Result<Box<[Type]>> {
        self.each(types, Self::ty)
    }

    pub fn ty(&mut self, ty: Type) -> Result<Type> {
        if let Some(&copy) = self.types.get(&ty) {
            return Ok(copy);
        }
        let mut kind = ty.kind(self.from).clone();
        match &mut kind {
            TypeKind::Integer { .. }
            | TypeKind::Index
            | TypeKind::Float(_)
            | TypeKind::None
            | TypeKind::Token => {}
            TypeKind::Complex(element)
            | TypeKind::Vector { element, .. }
            | TypeKind::UnrankedTensor { element } => *element = self.ty(*element)?,
            TypeKind::Tuple(types) => *types = self.types(types)?,
            TypeKind::Function(FunctionType { inputs, results }) => {
                *inputs = self.types(inputs)?;
                *results = self.types(results)?;
            }
            TypeKind::Tensor { element, encoding: attr, .. }
            | TypeKind::UnrankedMemRef { element, memory_space: attr } => {
                *element = self.ty(*element)?;
                *attr = self.optional_attr(*attr)?;
            }
            TypeKind::MemRef { element, layout, memory_space, .. } => {
                *element = self.ty(*element)?;
                *layout = self.optional_attr(*layout)?;
                *memory_space = self.optional_attr(*memory_space)?;
            }
            TypeKind::Dialect(parametric) => {
                self.check_dialect(parametric.spec().name())?;
                *parametric = self.parametric(parametric)?;
            }
            TypeKind::Opaque { dialect, body } => {
                *dialect = self.identifier(*dialect);
                *body = self.identifier(*body);
            }
        }
        let copy = Type::new(self.to, kind)?;
        self.types.insert(ty, copy);
        Ok(copy)
    }

    fn optional_type(&mut self, ty: Option<Type>) -> Result<Option<Type>> {
        ty.map(|ty| self.ty(ty)).transpose()
    }

    pub fn optional_attr(&mut self, attr: Option<Attr>) -> Result<Option<Attr>> {
        attr.map(|attr| self.attr(attr)).transpose()
    }

    fn attr(&mut self, attr: Attr) -> Result<Attr> {
        if let Some(&copy) = self.attrs.get(&attr) {
            return Ok(copy);
        }
        let copy = match attr.kind(self.from) {
            // Its number may be taken in the new context.
            AttrKind::Distinct { referenced, .. } => {
                let referenced = self.attr(*referenced)?;
                Attr::distinct(self.to, referenced)?
            }
            kind => {
                let mut kind = kind.clone();
                self.import_parts(&mut kind)?;
                Attr::new(self.to, kind)?
            }
        };
        self.attrs.insert(attr, copy);
        Ok(copy)
    }

    /// Replaces each handle in `kind` with that of the new context.
    fn import_parts(&mut self, kind: &mut AttrKind) -> Result<()> {
        match kind {
            AttrKind::Unit | AttrKind::StridedLayout { .. } => {}
            AttrKind::Integer { ty, .. } | AttrKind::Float { ty, .. } | AttrKind::Type(ty) => {
                *ty = self.ty(*ty)?
            }
            AttrKind::String { value, ty } => {
                *value = self.identifier(*value);
                *ty = self.optional_type(*ty)?;
            }
            AttrKind::Array(elements) => *elements = self.each(elements, Self::attr)?,
            AttrKind::Dictionary(entries) => *entries = self.each(entries, Self::named_attr)?,
            AttrKind::SymbolRef(path) => {
                let names = self.identifiers(path.names());
                *path = SymbolRef::new(names[0], &names[1..]);
            }
            AttrKind::DenseArray(array) => *array = self.dense_array(array)?,
            AttrKind::DenseElements(elements) => {
                let ty = self.ty(elements.ty())?;
                let has_spare_bits = elements
                    .layout()
                    .scalar_type()
                    .width(self.from)
                    .is_some_and(|width| width % 8 != 0);
                *elements = if self.is_for_comparison && has_spare_bits {
                    // Hex can set the bits that fill up a byte, and they mean nothing.
                    DenseElements::from_scalars(self.to, ty, elements.stored())?
                } else {
                    DenseElements::from_bytes(self.to, ty, elements.bytes().to_vec())?
                };
            }
            AttrKind::DenseStrings { ty, values } => {
                *ty = self.ty(*ty)?;
                *values = self.identifiers(values);
            }
            AttrKind::DenseResource { ty, resource } => {
                *ty = self.ty(*ty)?;
                *resource = self.resource(*resource);
            }
            AttrKind::Sparse { ty, indices, values } => {
                *ty = self.ty(*ty)?;
                *indices = self.attr(*indices)?;
                *values = self.attr(*values)?;
                if self.is_for_comparison {
                    [*indices, *values] =
                        as_written::sparse_entries(self.to, *ty, *indices, *values)?;
                }
            }
            AttrKind::AffineMap(map) => *map = self.affine_map(map)?,
            AttrKind::IntegerSet(set) => *set = self.integer_set(set)?,
            AttrKind::Distinct { referenced, .. } => *referenced = self.attr(*referenced)?,
            AttrKind::Location(location) => *location = self.location(*location)?,
            AttrKind::Dialect(parametric) => {
                self.check_dialect(parametric.spec().name())?;
                *parametric = self.parametric(parametric)?;
            }
            AttrKind::Opaque { dialect, body, ty } => {
                *dialect = self.identifier(*dialect);
                *body = self.identifier(*body);
                *ty = self.optional_type(*ty)?;
            }
        }
        Ok(())
    }

    fn named_attr(&mut self, entry: NamedAttr) -> Result<NamedAttr> {
        Ok(NamedAttr { name: self.identifier(entry.name), value: self.attr(entry.value)? })
    }

    pub fn dictionary(&mut self, entries: &[NamedAttr]) -> Result<Dictionary> {
        let entries = self.each(entries, Self::named_attr)?;
        Dictionary::new(self.to, &entries)
    }

    fn dense_array(&mut self, array: &DenseArray) -> Result<DenseArray> {
        let mut bytes = Vec::new();
        for scalar in array.iter() {
            scalar.append_le_bytes(&mut bytes);
        }
        let element = self.ty(array.element())?;
        DenseArray::from_bytes(self.to, element, &bytes)
    }

    fn resource(&mut self, resource: Resource) -> Resource {
        *self.resources.entry(resource).or_insert_with(|| {
            let (key, blob) =
                (resource.key(self.from).as_bytes(self.from), resource.blob(self.from));
            if self.is_for_comparison
                && let Some(equal) = Resource::find(self.to, key, blob)
            {
                return equal;
            }
            let copy = Resource::new(self.to, key);
            if let Some(blob) = blob {
                copy.set_blob(self.to, blob.clone());
            }
            copy
        })
    }

    fn parametric<S>(&mut self, parametric: &Parametric<S>) -> Result<Parametric<S>> {
        Ok(Parametric::new(parametric.spec(), self.parameters(parametric.parameters())?))
    }

    fn parameters(&mut self, parameters: &[Parameter]) -> Result<Box<[Parameter]>> {
        let mut copies = Vec::with_capacity(parameters.len());
        for parameter in parameters {
            copies.push(match parameter {
                Parameter::Type(ty) => Parameter::Type(self.ty(*ty)?),
                Parameter::Attr(attr) => Parameter::Attr(self.attr(*attr)?),
                Parameter::List(list) => Parameter::List(self.parameters(list)?),
                Parameter::Absent
                | Parameter::Integer(_)
                | Parameter::Unsigned(_)
                | Parameter::Float(_)
                | Parameter::String(_) => parameter.clone(),
            });
        }
        Ok(copies.into())
    }

    fn affine_map(&mut self, map: &AffineMap) -> Result<AffineMap> {
        let results = self.each(map.results(), Self::affine_expr)?;
        AffineMap::new(self.to, map.dimension_count(), map.symbol_count(), &results)
    }

    fn integer_set(&mut self, set: &IntegerSet) -> Result<IntegerSet> {
        let constraints = self.each(set.constraints(), |importer, constraint| {
            let expr = importer.affine_expr(constraint.expr())?;
            Ok(match constraint {
                AffineConstraint::Zero(_) => AffineConstraint::Zero(expr),
                AffineConstraint::NonNegative(_) => AffineConstraint::NonNegative(expr),
            })
        })?;
        IntegerSet::new(self.to, set.dimension_count(), set.symbol_count(), &constraints)
    }

    fn affine_expr(&mut self, expr: AffineExpr) -> Result<AffineExpr> {
        if let Some(&copy) = self.affine_exprs.get(&expr) {
            return Ok(copy);
        }
        let copy = match expr.kind(self.from) {
            AffineExprKind::Constant(value) => AffineExpr::constant(self.to, value),
            AffineExprKind::Dimension(position) => AffineExpr::dimension(self.to, position),
            AffineExprKind::Symbol(position) => AffineExpr::symbol(self.to, position),
            AffineExprKind::Binary(operator, lhs, rhs) => {
                let (lhs, rhs) = (self.affine_expr(lhs)?, self.affine_expr(rhs)?);
                // Simplifying a second time could change it.
                AffineExpr::verbatim(self.to, operator, lhs, rhs)?
            }
        };
        self.affine_exprs.insert(expr, copy);
        Ok(copy)
    }

    pub fn location(&mut self, location: Location) -> Result<Location> {
        if let Some(&copy) = self.locations.get(&location) {
            return Ok(copy);
        }
        let copy = match *location.kind(self.from) {
            LocationKind::Unknown => Ok(Location::UNKNOWN),
            LocationKind::File { file, line, column } => {
                let file = self.identifier(file);
                Ok(Location::file(self.to, file, line, column))
            }
            LocationKind::FileRange { file, range } => {
                let file = self.identifier(file);
                if self.is_for_comparison {
                    Ok(as_written::shortest_range(self.to, file, range))
                } else {
                    Ok(Location::file_range(self.to, file, range))
                }
            }
            LocationKind::Name { name, child } => {
                let (name, child) = (self.identifier(name), self.location(child)?);
                Location::named(self.to, name, child)
            }
            LocationKind::CallSite { callee, caller } => {
                let (callee, caller) = (self.location(callee)?, self.location(caller)?);
                Location::call_site(self.to, callee, caller)
            }
            LocationKind::Fused { ref parts, metadata } => {
                let parts = self.each(parts, Self::location)?;
                let metadata = self.optional_attr(metadata)?;
                Location::fused(self.to, &parts, metadata)
            }
        }?;
        self.locations.insert(location, copy);
        Ok(copy)
    }
}
