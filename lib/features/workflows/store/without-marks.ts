const HEADING_OR_QUOTE = /^(#{1,6}|>) /gm
const RULE_OR_FENCE = /^([|:\- ]{3,}|```\w*)$/gm
const TABLE_ROW = /^\|(.*)\|$/gm
const BOLD_OR_CODE = /\*\*([^\s*][^\n*]*)\*\*|`([^\n`]+)`/g

/** Markdown as it reads on one line. Only whole marks go, so `a ** b` and `a | b` stay. */
export const withoutMarks = (markdown: string): string =>
  markdown
    .replace(HEADING_OR_QUOTE, '')
    .replace(RULE_OR_FENCE, '')
    .replace(TABLE_ROW, (_, cells: string) => cells.replaceAll('|', '·'))
    .replace(BOLD_OR_CODE, '$1$2')
