export { CompaniesPage as default } from '@/components/operator/companies-page'
