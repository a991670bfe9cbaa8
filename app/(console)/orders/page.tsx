export { OrdersPage as default } from '@/components/shipments/orders-page'
