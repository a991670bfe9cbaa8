export { LibraryPage as default } from '@/components/workflows/library/library-page'
