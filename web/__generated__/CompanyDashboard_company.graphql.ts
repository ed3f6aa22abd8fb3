/**
 * @generated SignedSource<<f9b466817aee06dc8f562efc2a8cf832>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type AssetType = "DOMAIN" | "GIT_REPOSITORY" | "IP_ADDRESS" | "IP_RANGE" | "PORT" | "SOCIAL_MEDIA_ACCOUNT" | "SOFTWARE" | "STORAGE_BUCKET" | "SUB_DOMAIN" | "WEB_APPLICATION";
import type { FragmentRefs } from "relay-runtime";
export type CompanyDashboard_company$data = {
  readonly assetStats: ReadonlyArray<{
    readonly change: number;
    readonly count: number;
    readonly type: AssetType;
  }> | null | undefined;
  readonly riskOverview: {
    readonly scoreChange: number | null | undefined;
    readonly " $fragmentSpreads": FragmentRefs<"RiskStatusPanel_overview">;
  } | null | undefined;
  readonly threatScore: {
    readonly " $fragmentSpreads": FragmentRefs<"ScorePanel_score">;
  } | null | undefined;
  readonly " $fragmentSpreads": FragmentRefs<"ActivityFeed_company" | "TopRisks_company">;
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
      "alias": null,
      "args": null,
      "concreteType": "AssetStat",
      "kind": "LinkedField",
      "name": "assetStats",
      "plural": true,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "type",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "count",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "change",
          "storageKey": null
        }
      ],
      "storageKey": null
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
    }
  ],
  "type": "Company",
  "abstractKey": null
};

(node as any).hash = "8a7a7fb810e0df742dd5713a26f64a37";

export default node;
