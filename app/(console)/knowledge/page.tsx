export { KnowledgePage as default } from '@/components/knowledge/knowledge-page'
