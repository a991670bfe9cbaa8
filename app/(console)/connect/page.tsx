export { ConnectPage as default } from '@/components/connect/connect-page'
