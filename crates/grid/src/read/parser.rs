//! Decides what each line means, given the lines around it.

use itertools::{Itertools, chain};

use super::{
    draft::{Draft, count},
    line::{Line, Shape, legend, read_cell},
    skipped::Skipped,
};
use crate::{Board, Cell, Diagnostic};

#[derive(Debug)]
pub(super) struct Parser<C> {
    pub(super) ready: Vec<Board<C>>,
    draft: Option<Draft<C>>,
    /// A board with all the rows that its header promised, until it is plain that no more follow.
    held: Option<Board<C>>,
    /// Where that board ended, which outlasts its release at a pause.
    bottom: Option<Bottom>,
    boards: usize,
    count: Option<(usize, Line<'static>)>,
    last_text: Option<Line<'static>>,
    skipped: Skipped,
    lookalike: Option<Diagnostic>,
    uncounted: Option<Diagnostic>,
}

#[derive(Clone, Copy, Debug)]
struct Bottom {
    line: usize,
    rows: usize,
    columns: usize,
}

impl<C: Cell> Parser<C> {
    pub(super) fn read(&mut self, number: usize, bytes: &[u8]) -> Result<(), Diagnostic> {
        if self.uncounted.is_some() {
            return Ok(());
        }
        if !self.draft.as_mut().is_some_and(|draft| draft.push_if_plain(bytes)) {
            let line = Line::new(number, bytes);
            match self.draft {
                Some(Draft { header_rows: Some(_), columns, .. }) => {
                    self.read_under_header(&line, columns)?;
                }
                _ => self.read_free_line(&line)?,
            }
        }
        if let Some(draft) = self.draft.take_if(|draft| draft.is_full()) {
            self.bottom = Some(Bottom { line: number, rows: draft.rows, columns: draft.columns });
            self.held = Some(draft.finish()?);
            self.boards += 1;
        }
        Ok(())
    }

    pub(super) fn release(&mut self) {
        self.ready.extend(self.held.take());
    }

    pub(super) fn finish(&mut self) -> Result<(), Diagnostic> {
        self.close()?;
        match &self.count {
            Some((counted, line)) if *counted > self.boards => {
                let found = count(self.boards, "board");
                Err(line
                    .report(format!(
                        "the input has {found}, but the count says {}",
                        line.text.trim()
                    ))
                    .help("add the missing boards, or correct or remove the count"))
            }
            _ if self.boards == 0 => Err(match self.skipped.first() {
                Some(line) if line.text.contains('\0') => line
                    .report("the input is not plain text")
                    .help("save it as UTF-8, or as UTF-16 with a byte-order mark"),
                Some(line) => line.report("the input holds no board").help(legend::<C>()),
                None => Diagnostic::new("the input is empty")
                    .help("give a `ROWS COLUMNS` line, then the rows of the board"),
            }),
            _ => Ok(()),
        }
    }

    pub(super) fn warnings(&self) -> Vec<Diagnostic> {
        let skipped = self.skipped.warning().filter(|_| self.boards > 0);
        let all = chain!(skipped, self.lookalike.clone(), self.uncounted.clone());
        all.sorted_by_key(|warning| warning.line).collect()
    }

    /// Reads a line where a header has promised another row.
    fn read_under_header(&mut self, line: &Line, columns: usize) -> Result<(), Diagnostic> {
        let is_cell = |(_, glyph)| read_cell::<C>(glyph).is_some();
        match line.shape::<C>() {
            Shape::Blank => Ok(()),
            Shape::Row | Shape::Damaged | Shape::Doubtful => self.push_row(line),
            _ if line.glyphs().take(columns).all(is_cell) => self.push_row(line),
            Shape::Text if line.width() == columns && !line.text.starts_with("```") => {
                self.push_row(line)
            }
            _ => self.close(),
        }
    }

    fn read_free_line(&mut self, line: &Line) -> Result<(), Diagnostic> {
        let shape = line.shape::<C>();
        if matches!(shape, Shape::Row | Shape::Damaged | Shape::Doubtful | Shape::Text) {
            self.check_line_above(line, shape)?;
        }
        match shape {
            Shape::Row => return self.push_row(line),
            Shape::Damaged => {
                self.release();
                return line.check_symbols::<C>();
            }
            Shape::Blank if self.draft.is_none() => return Ok(()),
            Shape::Doubtful | Shape::Text => self.last_text = Some(line.to_static()),
            _ => {}
        }
        self.close()?;
        match shape {
            Shape::Blank => {}
            Shape::Header(rows, columns) => {
                if self.is_counted(line) {
                    self.draft = Some(Draft::with_header(line, rows, columns)?);
                }
            }
            Shape::Number(count @ 1..) if self.boards == 0 => {
                if let Some((_, earlier)) = self.count.replace((count, line.to_static())) {
                    self.skipped.add(&earlier);
                }
            }
            _ => self.skipped.add(line),
        }
        Ok(())
    }

    /// Rows that touch belong to one board, so a damaged one cannot be skipped as text.
    fn check_line_above(&mut self, line: &Line, shape: Shape) -> Result<(), Diagnostic> {
        let touches = |above: usize| above + 1 == line.number;
        if let Some(bottom) = self.bottom.filter(|bottom| touches(bottom.line))
            && shape != Shape::Text
            && line.width() == bottom.columns
            && (shape != Shape::Doubtful || line.strangers::<C>().count() <= 1)
        {
            return Err(extra_row(line, bottom));
        }
        let damaged = match (&self.draft, &self.last_text) {
            (Some(draft), _) if line.could_be_row::<C>(draft.columns) => line,
            (_, Some(above))
                if touches(above.number)
                    && line.could_be_row::<C>(above.width())
                    && above.could_be_row::<C>(line.width()) =>
            {
                above
            }
            _ => return Ok(()),
        };
        damaged.check_symbols::<C>().inspect_err(|_| self.release())
    }

    fn push_row(&mut self, line: &Line) -> Result<(), Diagnostic> {
        let draft = self.draft.get_or_insert_with(|| Draft::without_header(line));
        draft.push(line).inspect_err(|_| self.release())?;
        if self.lookalike.is_none()
            && let Some((index, (_, glyph))) =
                line.glyphs().find_position(|&(_, glyph)| C::from_symbol(glyph).is_none())
            && let Some(kind) = read_cell::<C>(glyph).map(Cell::kind)
        {
            let warning = line.report_at(index, format!("read `{glyph}` as the {}", kind.name));
            let help = format!("write `{}`, or your own program will misread it", kind.symbol);
            self.lookalike = Some(warning.help(help));
        }
        Ok(())
    }

    /// Ends the board in progress, if any.
    fn close(&mut self) -> Result<(), Diagnostic> {
        let bottom = self.bottom.take();
        let Some(draft) = self.draft.take() else {
            self.release();
            return Ok(());
        };
        let (start, rows, columns) = (draft.start.clone(), draft.rows, draft.columns);
        // One letter cannot be a board, but it can be an answer: the tilt `R`.
        if draft.header_rows.is_none() && rows * columns == 1 {
            self.skipped.add(&start);
            return self.close();
        }
        let board = match (draft.finish(), bottom) {
            (Err(_), Some(above)) if (rows, columns) == (1, above.columns) => {
                return Err(extra_row(&start, above));
            }
            (board, _) => board,
        };
        self.release();
        let board = board?;
        if self.is_counted(&start) {
            self.ready.push(board);
            self.boards += 1;
        }
        Ok(())
    }

    /// Whether the count covers the board that starts at `line`. If not, reading stops there.
    fn is_counted(&mut self, line: &Line) -> bool {
        if self.count.as_ref().is_some_and(|&(counted, _)| counted == self.boards) {
            let counted = count(self.boards, "board");
            let warning = line.report(format!("the count says {counted}, so the rest is ignored"));
            self.uncounted = Some(warning.help("correct or remove the count to read every board"));
        }
        self.uncounted.is_none()
    }
}

impl<C> Default for Parser<C> {
    fn default() -> Self {
        Self {
            ready: Vec::new(),
            draft: None,
            held: None,
            bottom: None,
            boards: 0,
            count: None,
            last_text: None,
            skipped: Skipped::default(),
            lookalike: None,
            uncounted: None,
        }
    }
}

fn extra_row(line: &Line, bottom: Bottom) -> Diagnostic {
    line.report(format!("the header says {}, but another follows", count(bottom.rows, "row")))
        .help("remove this row, or correct the header")
}
