export { RatesPage as default } from '@/components/rates/rates-page'
