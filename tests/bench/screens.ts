import { NAMES, SEARCH, SEARCH_MATCHES } from './workload';

const RISK_PAGE = `totalCount pageInfo { lastPage } nodes {
  id name severity status assetName dueAt isRead assignee { name } company { name } }`;

const GROUP_PAGE = `totalCount nodes {
  name status severity riskCount unreadCount latestRiskAt latestAssetName
  severityCounts { critical high medium low informational } }`;

/** Each screen's query, and a check that its answer holds all that the screen shows. */
export const SCREENS = {
  list: {
    query: `{ risks(first: 50) { ${RISK_PAGE} } }`,
    isComplete: ({ risks }, size) => risks.totalCount === size && risks.nodes.length === 50,
  },
  search: {
    query: `{ risks(first: 50, filter: { search: "${SEARCH}" }) { ${RISK_PAGE} } }`,
    isComplete: ({ risks }) => risks.totalCount === SEARCH_MATCHES && risks.nodes.length === 50,
  },
  grouped: {
    query: `{ riskGroups(first: 50) { ${GROUP_PAGE} } }`,
    isComplete: ({ riskGroups }) =>
      riskGroups.totalCount === NAMES && riskGroups.nodes.length === 50,
  },
  kanban: {
    query: `{ riskBoard { columns { status riskCount cards(first: 50) { ${GROUP_PAGE} } } } }`,
    isComplete: ({ riskBoard: { columns } }, size) =>
      columns.reduce((total, column) => total + column.riskCount, 0) === size &&
      columns.every(({ cards }) => cards.nodes.length === 50),
  },
  dashboard: {
    query: `{ viewer { company {
      name
      threatScore { value grade terms { name points } history { day value } }
      riskOverview {
        activeCount severities { severity count change } statuses { status count change } }
      assetStats { type count change }
      riskGroups(first: 5, filter: { statuses: [OPEN, INVESTIGATING, MITIGATING] }) {
        ${GROUP_PAGE} }
      activity(first: 25) { nodes { subject description severity actorName createdAt } } } } }`,
    isComplete: ({ viewer: { company } }) =>
      company.threatScore.terms.length > 0 &&
      company.riskGroups.nodes.length === 5 &&
      company.activity.nodes.length === 25,
  },
};
