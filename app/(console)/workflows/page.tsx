export { MonitorPage as default } from '@/components/workflows/monitor/monitor-page'
