export { PlansPage as default } from '@/components/operator/plans-page'
