import { defineFeature } from '@/lib/gate/feature'
import { addCompany, inviteAdmin } from './add-company'
import { getCompany, listCompanies } from './list-companies'
import { createPlan, deletePlan, listPlans, updatePlan } from './plans'
import { listSkills, setSkill } from './skills'
import { setExtraAllowance, updateCompany } from './update-company'

export const operatorFeature = defineFeature({
  operations: [
    listCompanies,
    getCompany,
    addCompany,
    inviteAdmin,
    updateCompany,
    setExtraAllowance,
    listPlans,
    createPlan,
    updatePlan,
    deletePlan,
    listSkills,
    setSkill,
  ],
})
