import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { useLocation, useNavigate } from 'react-router';
import type { RiskSteps_neighbours$key } from '../../__generated__/RiskSteps_neighbours.graphql';
import { IconAction } from '../../ui/IconAction';
import { useRiskPaths } from './paths';

const fragment = graphql`
  fragment RiskSteps_neighbours on RiskNeighbours {
    previous {
      uuid
      company {
        uuid
      }
    }
    next {
      uuid
      company {
        uuid
      }
    }
  }
`;

/** To the risks on either side of this one, in the list that it was opened from. */
export function RiskSteps({
  neighbours,
}: {
  neighbours: RiskSteps_neighbours$key | null | undefined;
}): ReactNode {
  const paths = useRiskPaths();
  const navigate = useNavigate();
  const { search } = useLocation();
  const { previous, next } = useFragment(fragment, neighbours) ?? {};
  const steps = [
    ['Previous risk', previous, ChevronLeft],
    ['Next risk', next, ChevronRight],
  ] as const;
  return steps.map(([label, to, Icon]) => (
    <IconAction
      key={label}
      label={label}
      variant="outline"
      disabled={!to}
      onClick={() =>
        void (to && navigate(paths.screen(`risks/${to.uuid}`, to.company?.uuid) + search))
      }
    >
      <Icon />
    </IconAction>
  ));
}
