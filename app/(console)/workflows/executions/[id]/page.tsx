export { ExecutionPage as default } from '@/components/workflows/execution/execution-page'
