import { Box, Code, Grid, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData } from 'react-router';
import type { CveScreenQuery } from '../../../__generated__/CveScreenQuery.graphql';
import { screenLoader } from '../../../app/screen-loader';
import { Facts, LongText, ShortList } from '../../../ui/displays';
import { titleCase } from '../../../ui/format';
import { Notice } from '../../../ui/Notice';
import { Panel } from '../../../ui/Panel';
import { CveExposures } from '../../cve-matches/CveExposures';
import { IntelDetail, UnknownEntry } from '../IntelFrame';
import { formatDay, Muted, Chips } from '../labels';
import { References } from '../linked-panels';
import { useFeeds } from '../use-feeds';
import { CveScores } from './CveScores';
import { CVE_FEEDS } from './CveTable';

const query = graphql`
  query CveScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $cve: String!
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    ...useFeeds_query
    cve(cve: $cve) {
      cve
      title
      description
      isRejected
      isDemo
      feeds
      weaknesses
      links
      productNames
      publishedAt
      modifiedAt
      cvss {
        vector
      }
      exploitation {
        requiredAction
      }
      affectedProducts {
        vendor
        product
        versions
        isConditional
      }
      ...CveScores_cve
      ...CveExposures_cve
    }
  }
`;

type Product = NonNullable<
  NonNullable<CveScreenQuery['response']['cve']>['affectedProducts']
>[number];

export const loader = screenLoader<CveScreenQuery>(query, ({ params }) => ({
  cve: params.cve?.toUpperCase() ?? '',
}));

/** CPE writes everything in lower case. A word with no vowel, such as `vpn`, is an acronym. */
function nameOf(cpeName: string): string {
  return titleCase(cpeName).replace(/\b[^\Waeiouy]+\b/gi, (word) => word.toUpperCase());
}

function AffectedProduct({ vendor, product, versions, isConditional }: Product): ReactNode {
  return (
    <>
      <Text fontWeight="medium">
        {nameOf(product)} <Muted>by {nameOf(vendor)}</Muted>
      </Text>
      <Box color="fg.muted">
        <LongText text={versions.join('; ') + (isConditional ? ' (on certain platforms)' : '')} />
      </Box>
    </>
  );
}

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<CveScreenQuery>>();
  const data = usePreloadedQuery<CveScreenQuery>(query, queryRef);
  const { cve } = data;
  const feeds = useFeeds(data, CVE_FEEDS);
  if (!cve)
    return <UnknownEntry tab="Vulnerabilities" title={queryRef.variables.cve} feeds={feeds} />;
  const products = cve.affectedProducts?.length
    ? cve.affectedProducts.map((product, index) => <AffectedProduct key={index} {...product} />)
    : cve.productNames;
  return (
    <IntelDetail
      tab="Vulnerabilities"
      title={cve.cve}
      description={cve.title}
      isDemo={cve.isDemo}
      feeds={feeds.filter(({ key }) => cve.feeds.includes(key))}
    >
      {cve.isRejected && (
        <Notice tone="info" title="This CVE was rejected">
          It is a duplicate or no vulnerability, and needs no action.
        </Notice>
      )}
      <CveScores cve={cve} feeds={feeds} />
      {cve.exploitation?.requiredAction && (
        <Notice tone="warning" title="Required action">
          {cve.exploitation.requiredAction}
        </Notice>
      )}
      <CveExposures cve={cve} />
      <Grid templateColumns="minmax(0, 3fr) minmax(0, 2fr)" gap="4" alignItems="start">
        <Stack gap="4">
          <Panel title="Description">
            {cve.description ? (
              <LongText text={cve.description} />
            ) : (
              <Muted>Only its EPSS score has loaded. NVD and the CVE List describe it.</Muted>
            )}
          </Panel>
          <Panel title="Affected products">
            {products.length > 0 ? (
              <ShortList items={products} />
            ) : (
              <Muted>No loaded feed says which versions it affects.</Muted>
            )}
          </Panel>
        </Stack>
        <Stack gap="4">
          <Panel title="Details">
            <Facts
              facts={[
                ['Published', formatDay(cve.publishedAt) || <Muted>Not in the loaded feeds</Muted>],
                ['Last changed', formatDay(cve.modifiedAt)],
                ['Weaknesses', cve.weaknesses.length > 0 && <Chips names={cve.weaknesses} />],
                ['CVSS vector', cve.cvss?.vector && <Code size="sm">{cve.cvss.vector}</Code>],
              ]}
            />
          </Panel>
          <References links={cve.links} />
        </Stack>
      </Grid>
    </IntelDetail>
  );
}
