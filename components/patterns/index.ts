export type { Column } from './columns'
export { ConfirmDialog } from './confirm-dialog'
export { DataTable } from './data-table'
export { DescriptionList } from './description-list'
export { DetailDrawer } from './detail-drawer'
export { EmptyState, FailureState, Loaded, NoMatchState } from './empty-state'
export { Field, FieldRow } from './field'
export { DateFilter, SearchFilter, SelectFilter } from './filters'
export { Form, FormDialog } from './form'
export {
  CheckboxField,
  CheckboxGroupField,
  NumberField,
  RadioField,
  SelectField,
  SwitchField,
  TextareaField,
  TextField,
} from './form-fields'
export { Markdown, TimeChart } from './lazy'
export { Page } from './page'
export { Pager } from './pager'
export { SecretDialog, ShowOnceSecret } from './secret'
export { Stat, StatRow } from './stat'
export { Time } from './time'
export { UrlTabs } from './url-tabs'
export { type List, useList } from './use-list'
