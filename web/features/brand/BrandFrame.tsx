import { Building2, Drama, Images, ListOrdered } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { BrandFrame_company$key } from '../../__generated__/BrandFrame_company.graphql';
import { Screen } from '../../ui/Screen';
import { Empty } from '../../ui/states';
import { Upsell } from '../../ui/Upsell';
import { IntelligenceTabs } from '../intelligence/IntelligenceTabs';
import { SearchStatus } from './SearchStatus';

const DESCRIPTIONS = {
  'Typo Squatting':
    'Registered domains that could be mistaken for yours, the strongest evidence first.',
  'Logo Search': 'Your brand images, where they appear on look-alike sites.',
};

const BENEFITS = [
  [
    Drama,
    'Look-alike domains',
    'Thousands of misspellings of your domains are looked up every day.',
  ],
  [
    ListOrdered,
    'Ranked by evidence',
    'A copied page, a password form or a mail server puts one at the top.',
  ],
  [Images, 'Your logo, found', 'It is recognised on their sites in any size, format or colour.'],
] as const;

interface BrandFrameProps {
  tab: keyof typeof DESCRIPTIONS;
  company: BrandFrame_company$key | null | undefined;
  actions?: ReactNode;
  children: ReactNode;
}

/** The frame that look-alikes and logo matches share, with the search that finds both. */
export function BrandFrame({
  tab,
  company: companyKey,
  actions,
  children,
}: BrandFrameProps): ReactNode {
  const company = useFragment(
    graphql`
      fragment BrandFrame_company on Company {
        licence {
          tier
        }
        everFound: lookAlikes(first: 0) {
          totalCount
        }
        brandWatch {
          obstacle
        }
        ...SearchStatus_company
      }
    `,
    companyKey,
  );
  if (!company) {
    return (
      <Screen title={tab}>
        <Empty
          icon={<Building2 />}
          title="Choose a company"
          hint="Each company has its own brand. Press Ctrl+Space to switch to one."
        />
      </Screen>
    );
  }
  // Staff can open the check to free licences, and still see what was found while a company was paying.
  if (
    company.licence.tier === 'FREE' &&
    company.brandWatch?.obstacle &&
    !company.everFound?.totalCount
  ) {
    return (
      <Screen title={tab}>
        <IntelligenceTabs tab={tab} />
        <Upsell
          title="Upgrade to see who is imitating you"
          hint="Every paid licence watches your brand: ask your provider to upgrade."
          benefits={BENEFITS}
        />
      </Screen>
    );
  }
  return (
    <Screen title={tab} description={DESCRIPTIONS[tab]} actions={actions}>
      <IntelligenceTabs tab={tab} />
      <SearchStatus company={company} />
      {children}
    </Screen>
  );
}
