export { TariffPage as default } from '@/components/tariff/tariff-page'
