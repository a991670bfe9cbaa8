export { ManifestsPage as default } from '@/components/shipments/manifests-page'
