export { DefinitionPage as default } from '@/components/workflows/library/definition-page'
