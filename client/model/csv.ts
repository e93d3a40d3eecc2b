/** A table as CSV, for a spreadsheet. */

/** Without it, Excel reads UTF-8 as a local code page. */
const BYTE_ORDER_MARK = "\ufeff";
/** Also in their full-width forms, and after a sign at which some programs split a line. */
const FORMULA = /(^|[;,\t])(?=[\s"']*[=+\-@＝＋－＠])/g;

function cell(value: string | number): string {
  return typeof value === "number" ? String(value) : `"${value.replace(FORMULA, "$1'").replaceAll('"', '""')}"`;
}

/** A text is never a formula. */
export function csvOf(rows: (string | number)[][]): string {
  return BYTE_ORDER_MARK + rows.map((row) => `${row.map(cell).join(",")}\r\n`).join("");
}
