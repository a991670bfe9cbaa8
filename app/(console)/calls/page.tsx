export { CallsPage as default } from '@/components/calls/calls-page'
