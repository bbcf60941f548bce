//! Compiles every one-slip variant of a function into the function itself.
//!
//! Each place where a slip can be made becomes a `match` on the number of the slip that is active,
//! so a variant is chosen at run time. With number 0 the function is as it was written.

use proc_macro::TokenStream;
use quote::{ToTokens, quote};
use syn::{
    BinOp, Block, Expr, ExprBinary, Ident, ItemFn, Lit, LitInt, PatIdent, Stmt, parse_macro_input,
    parse_quote,
    punctuated::Punctuated,
    token::Comma,
    visit_mut::{self, VisitMut},
};

/// Adds the slips to a function whose numbers are all `i32`, and lists them in a constant `SLIPS`.
///
/// The arguments are groups of variables that can be mistaken for each other, such as
/// `#[slips(x y, rows columns)]`. A group of one is a constant, and can be off by one. The function
/// must have three others in scope: `active()` gives the slip's number, `tick()` is called in every
/// `while`, and the result of `enter()` lives as long as each call.
#[proc_macro_attribute]
pub fn slips(groups: TokenStream, function: TokenStream) -> TokenStream {
    let names = |group: &str| group.split_whitespace().map(str::to_owned).collect();
    let groups = groups.to_string().split(',').map(names).collect();
    let mut function = parse_macro_input!(function as ItemFn);
    let mut slipper = Slipper { groups, ..Slipper::default() };
    slipper.visit_item_fn_mut(&mut function);
    let slips = slipper.slips;
    quote! {
        #[allow(warnings, clippy::all, clippy::pedantic)]
        #function
        pub(super) const SLIPS: &[&str] = &[#(#slips),*];
    }
    .into()
}

#[derive(Default)]
struct Slipper {
    groups: Vec<Vec<String>>,
    /// The variables that are in scope.
    scope: Vec<Ident>,
    /// What each slip changes. Its number is its place here, from 1.
    slips: Vec<String>,
}

impl Slipper {
    fn add(&mut self, old: &impl ToTokens, new: &impl ToTokens) -> u32 {
        self.slips.push(format!("`{}` as `{}`", old.to_token_stream(), new.to_token_stream()));
        self.slips.len() as u32
    }

    fn group_of(&self, expression: &Expr) -> Option<&Vec<String>> {
        let Expr::Path(path) = expression else { return None };
        let name = path.path.get_ident()?.to_string();
        self.groups.iter().find(|group| group.contains(&name))
    }

    /// What `expression` can be written as by mistake.
    fn variants(&self, expression: &Expr) -> Vec<Expr> {
        match (expression, self.group_of(expression)) {
            (_, Some(group)) if group.len() == 1 => {
                vec![parse_quote!(#expression + 1), parse_quote!(#expression - 1)]
            }
            (_, Some(group)) => {
                let is_other = |name: &&Ident| {
                    group.iter().any(|each| *name == each)
                        && **name != expression.to_token_stream().to_string()
                };
                let mut others: Vec<&Ident> = self.scope.iter().filter(is_other).collect();
                others.sort();
                others.dedup();
                others.into_iter().map(|name| parse_quote!(#name)).collect()
            }
            (Expr::Lit(literal), _) => match &literal.lit {
                Lit::Int(number) => off_by_one(number),
                Lit::Bool(_) => vec![parse_quote!(!#expression)],
                _ => Vec::new(),
            },
            (Expr::Binary(binary), _) => other_operators(binary),
            (Expr::Continue(_), _) => vec![parse_quote!(break)],
            (Expr::Break(_), _) => vec![parse_quote!(continue)],
            (Expr::MethodCall(call), _) if call.method == "pop_front" => {
                let queue = &call.receiver;
                vec![parse_quote!(#queue.pop_back())]
            }
            (Expr::Array(array), _) => {
                self.swaps(&array.elems).map(|all| parse_quote!([#all])).collect()
            }
            (Expr::Tuple(tuple), _) => {
                self.swaps(&tuple.elems).map(|all| parse_quote!((#all))).collect()
            }
            _ => Vec::new(),
        }
    }

    /// `list` with two neighbours swapped, and with its first two pairs both swapped.
    fn swaps(
        &self,
        list: &Punctuated<Expr, Comma>,
    ) -> impl Iterator<Item = Punctuated<Expr, Comma>> {
        let can_swap = move |&at: &usize| {
            at < list.len() && [at - 1, at].iter().all(|&at| self.group_of(&list[at]).is_some())
        };
        let sets = (1..list.len()).map(|at| vec![at]).chain([vec![1, 3]]);
        sets.filter(move |set| set.iter().all(can_swap)).map(|set| {
            let mut items: Vec<Expr> = list.iter().cloned().collect();
            for at in set {
                items.swap(at - 1, at);
            }
            items.into_iter().collect()
        })
    }

    fn scoped(&mut self, visit: impl FnOnce(&mut Self)) {
        let outer = self.scope.len();
        visit(self);
        self.scope.truncate(outer);
    }
}

impl VisitMut for Slipper {
    fn visit_item_fn_mut(&mut self, function: &mut ItemFn) {
        let outer = std::mem::take(&mut self.scope);
        visit_mut::visit_item_fn_mut(self, function);
        function.block.stmts.insert(0, parse_quote!(let _call = enter();));
        self.scope = outer;
    }

    fn visit_type_mut(&mut self, _: &mut syn::Type) {}

    fn visit_pat_ident_mut(&mut self, pattern: &mut PatIdent) {
        self.scope.push(pattern.ident.clone());
    }

    fn visit_block_mut(&mut self, block: &mut Block) {
        self.scoped(|this| visit_mut::visit_block_mut(this, block));
    }

    fn visit_stmt_mut(&mut self, statement: &mut Stmt) {
        let written = statement.clone();
        match statement {
            Stmt::Local(local) => {
                if let Some(init) = &mut local.init {
                    self.visit_expr_mut(&mut init.expr);
                }
                self.visit_pat_mut(&mut local.pat);
            }
            _ => visit_mut::visit_stmt_mut(self, statement),
        }
        if let Stmt::Expr(Expr::If(syn::ExprIf { else_branch: None, .. }), _)
        | Stmt::Expr(_, Some(_)) = &written
        {
            let number = self.add(&written, &quote!());
            *statement = parse_quote!(if active() != #number { #statement });
        }
    }

    fn visit_expr_mut(&mut self, expression: &mut Expr) {
        let written = expression.clone();
        let variants = self.variants(expression);
        self.scoped(|this| match &mut *expression {
            // What is assigned to stays a place, and only its indices can slip.
            Expr::Assign(syn::ExprAssign { left, right, .. })
            | Expr::Binary(ExprBinary {
                left,
                op: BinOp::AddAssign(_) | BinOp::SubAssign(_),
                right,
                ..
            }) => {
                if let Expr::Index(place) = &mut **left {
                    this.visit_expr_mut(&mut place.index);
                }
                this.visit_expr_mut(right);
            }
            Expr::ForLoop(each) => {
                this.visit_expr_mut(&mut each.expr);
                this.visit_pat_mut(&mut each.pat);
                this.visit_block_mut(&mut each.body);
            }
            Expr::While(syn::ExprWhile { cond, body, .. }) => {
                if let Expr::Let(binding) = &mut **cond {
                    this.visit_expr_mut(&mut binding.expr);
                    this.visit_pat_mut(&mut binding.pat);
                } else {
                    this.visit_expr_mut(cond);
                }
                this.visit_block_mut(body);
                body.stmts.insert(0, parse_quote!(tick();));
            }
            other => visit_mut::visit_expr_mut(this, other),
        });
        if !variants.is_empty() {
            let numbers: Vec<u32> =
                variants.iter().map(|variant| self.add(&written, variant)).collect();
            *expression =
                parse_quote!((match active() { #(#numbers => #variants,)* _ => #expression }));
        }
    }
}

fn off_by_one(number: &LitInt) -> Vec<Expr> {
    vec![parse_quote!(#number + 1), parse_quote!(#number - 1)]
}

fn other_operators(ExprBinary { left, op, right, .. }: &ExprBinary) -> Vec<Expr> {
    let operators = match op {
        BinOp::Lt(_) => vec![quote!(<=), quote!(>)],
        BinOp::Le(_) => vec![quote!(<), quote!(>=)],
        BinOp::Gt(_) => vec![quote!(>=), quote!(<)],
        BinOp::Ge(_) => vec![quote!(>), quote!(==)],
        BinOp::Eq(_) => vec![quote!(!=)],
        BinOp::Ne(_) => vec![quote!(==)],
        BinOp::Add(_) => vec![quote!(-)],
        BinOp::Sub(_) => vec![quote!(+)],
        BinOp::AddAssign(_) => return vec![parse_quote!(#left -= #right)],
        BinOp::SubAssign(_) => return vec![parse_quote!(#left += #right)],
        BinOp::And(_) => {
            return vec![parse_quote!((#left) || (#right)), *left.clone(), *right.clone()];
        }
        BinOp::Or(_) => {
            return vec![parse_quote!((#left) && (#right)), *left.clone(), *right.clone()];
        }
        _ => Vec::new(),
    };
    operators.into_iter().map(|operator| parse_quote!((#left) #operator (#right))).collect()
}
