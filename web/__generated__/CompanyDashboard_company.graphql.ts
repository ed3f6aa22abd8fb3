/**
 * @generated SignedSource<<1d47a13d02346c4a69ce16f195bd02af>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type CompanyDashboard_company$data = {
  readonly riskOverview: {
    readonly scoreChange: number | null | undefined;
    readonly " $fragmentSpreads": FragmentRefs<"RiskStatusPanel_overview">;
  } | null | undefined;
  readonly threatScore: {
    readonly " $fragmentSpreads": FragmentRefs<"ScorePanel_score">;
  } | null | undefined;
  readonly " $fragmentSpreads": FragmentRefs<"ActivityFeed_company" | "LatestChecks_company" | "TopRisks_company" | "TypeTiles_company">;
  readonly " $fragmentType": "CompanyDashboard_company";
};
export type CompanyDashboard_company$key = {
  readonly " $data"?: CompanyDashboard_company$data;
  readonly " $fragmentSpreads": FragmentRefs<"CompanyDashboard_company">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [
    {
      "defaultValue": null,
      "kind": "LocalArgument",
      "name": "topStatuses"
    }
  ],
  "kind": "Fragment",
  "metadata": null,
  "name": "CompanyDashboard_company",
  "selections": [
    {
      "args": null,
      "kind": "FragmentSpread",
      "name": "TypeTiles_company"
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "ThreatScore",
      "kind": "LinkedField",
      "name": "threatScore",
      "plural": false,
      "selections": [
        {
          "args": null,
          "kind": "FragmentSpread",
          "name": "ScorePanel_score"
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "RiskOverview",
      "kind": "LinkedField",
      "name": "riskOverview",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "scoreChange",
          "storageKey": null
        },
        {
          "args": null,
          "kind": "FragmentSpread",
          "name": "RiskStatusPanel_overview"
        }
      ],
      "storageKey": null
    },
    {
      "args": [
        {
          "kind": "Variable",
          "name": "statuses",
          "variableName": "topStatuses"
        }
      ],
      "kind": "FragmentSpread",
      "name": "TopRisks_company"
    },
    {
      "args": null,
      "kind": "FragmentSpread",
      "name": "ActivityFeed_company"
    },
    {
      "args": null,
      "kind": "FragmentSpread",
      "name": "LatestChecks_company"
    }
  ],
  "type": "Company",
  "abstractKey": null
};

(node as any).hash = "df2324cad5ae4e43fae8f77966c3852e";

export default node;
