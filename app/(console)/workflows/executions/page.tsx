export { ExecutionsPage as default } from '@/components/workflows/monitor/executions-page'
