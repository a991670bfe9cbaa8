export { ModelsPage as default } from '@/components/models/models-page'
