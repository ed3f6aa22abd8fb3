import { useLocation } from 'react-router';

/** How a risk's comments drawer starts: to the customer, among staff, or with a question to the research team. */
const OPENINGS = ['comment', 'note', 'question'] as const;
export type Opening = (typeof OPENINGS)[number];

/** A link to a risk can ask for the drawer in its `state`, which leaves the address as it is. */
export function useLinkedOpening(): Opening | undefined {
  const location = useLocation();
  return OPENINGS.find((opening) => opening === location.state);
}
