//! A workbook as the bytes of an `.xlsx` file.

use rust_xlsxwriter::{Format, FormatAlign, FormatBorder, IgnoreError, Worksheet, XlsxError};

use super::{Cell, Sheet, Workbook};

/// A longer text wraps. Cut off by the next cell, it would read as a shorter number.
const WIDEST: usize = 64;

impl Workbook {
    /// The file.
    pub fn to_xlsx(&self) -> Result<Vec<u8>, XlsxError> {
        let mut file = rust_xlsxwriter::Workbook::new();
        for sheet in &self.sheets {
            write(sheet, file.add_worksheet())?;
        }
        file.save_to_buffer()
    }
}

fn write(sheet: &Sheet, page: &mut Worksheet) -> Result<(), XlsxError> {
    let aligned = Format::new().set_align(FormatAlign::Right).set_align(FormatAlign::Top);
    let heading = aligned.clone().set_bold().set_border_bottom(FormatBorder::Thin);
    // The reader's locale chooses the mark. With no format, 12 digits would show as 1.7E+12.
    let number = aligned.clone().set_num_format("#,##0");
    let text = aligned.set_num_format("@").set_text_wrap();

    page.set_name(&sheet.name)?.set_freeze_panes(1, 1)?;
    for (column, title) in (0..).zip(&sheet.headings) {
        page.write_string_with_format(0, column, title, &heading)?;
        let mut width = title.chars().count();
        for (row, cells) in (1..).zip(&sheet.rows) {
            match cells.get(usize::from(column)) {
                Some(Cell::Number(value)) => {
                    page.write_number_with_format(row, column, *value as f64, &number)?;
                    width = width.max(value.to_string().len() * 4 / 3);
                }
                Some(Cell::Text(value)) => {
                    page.write_string_with_format(row, column, value, &text)?;
                    width = width.max(value.len());
                }
                Some(Cell::Empty) | None => {}
            }
        }
        page.set_column_width(column, (width.min(WIDEST) + 3) as f64)?;
    }
    // A spreadsheet would offer to turn the long numbers into numbers, and round them.
    let (rows, columns) = (sheet.rows.len() as u32, sheet.headings.len().saturating_sub(1) as u16);
    page.ignore_error_range(0, 0, rows, columns, IgnoreError::NumberStoredAsText)?;
    Ok(())
}
