export { DeliveriesPage as default } from '@/components/notify/deliveries-page'
