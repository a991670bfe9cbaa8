export { SearchPage as default } from '@/components/workflows/monitor/search-page'
