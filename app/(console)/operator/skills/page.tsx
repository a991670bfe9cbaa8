export { SkillsPage as default } from '@/components/operator/skills-page'
