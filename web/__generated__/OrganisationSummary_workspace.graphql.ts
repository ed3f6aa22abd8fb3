/**
 * @generated SignedSource<<f593a443fd98589847a1202903fd0f08>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type LicenceTier = "ENTERPRISE" | "FREE" | "PARTNER" | "PRO" | "TRIAL";
import type { FragmentRefs } from "relay-runtime";
export type OrganisationSummary_workspace$data = {
  readonly organisation: {
    readonly masterCompany: {
      readonly licence: {
        readonly pool: {
          readonly handedOut: number;
          readonly total: number;
        } | null | undefined;
      };
    } | null | undefined;
    readonly stats: {
      readonly assets: number | null | undefined;
      readonly averageScore: number | null | undefined;
      readonly expired: number;
      readonly expiring: number;
      readonly restricted: number;
      readonly severityCounts: {
        readonly critical: number;
        readonly high: number;
        readonly informational: number;
        readonly low: number;
        readonly medium: number;
      } | null | undefined;
      readonly tiers: ReadonlyArray<{
        readonly count: number;
        readonly tier: LicenceTier;
      }>;
    } | null | undefined;
  } | null | undefined;
  readonly upgradeRequests: {
    readonly totalCount: number;
  } | null | undefined;
  readonly " $fragmentType": "OrganisationSummary_workspace";
};
export type OrganisationSummary_workspace$key = {
  readonly " $data"?: OrganisationSummary_workspace$data;
  readonly " $fragmentSpreads": FragmentRefs<"OrganisationSummary_workspace">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "OrganisationSummary_workspace",
  "selections": [
    {
      "alias": null,
      "args": [
        {
          "kind": "Literal",
          "name": "first",
          "value": 0
        }
      ],
      "concreteType": "UpgradeRequestConnection",
      "kind": "LinkedField",
      "name": "upgradeRequests",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "totalCount",
          "storageKey": null
        }
      ],
      "storageKey": "upgradeRequests(first:0)"
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Organisation",
      "kind": "LinkedField",
      "name": "organisation",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "concreteType": "OrganisationStats",
          "kind": "LinkedField",
          "name": "stats",
          "plural": false,
          "selections": [
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "restricted",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "expiring",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "expired",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "averageScore",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "assets",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "concreteType": "TierCount",
              "kind": "LinkedField",
              "name": "tiers",
              "plural": true,
              "selections": [
                {
                  "alias": null,
                  "args": null,
                  "kind": "ScalarField",
                  "name": "tier",
                  "storageKey": null
                },
                {
                  "alias": null,
                  "args": null,
                  "kind": "ScalarField",
                  "name": "count",
                  "storageKey": null
                }
              ],
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "concreteType": "SeverityCounts",
              "kind": "LinkedField",
              "name": "severityCounts",
              "plural": false,
              "selections": [
                {
                  "alias": null,
                  "args": null,
                  "kind": "ScalarField",
                  "name": "critical",
                  "storageKey": null
                },
                {
                  "alias": null,
                  "args": null,
                  "kind": "ScalarField",
                  "name": "high",
                  "storageKey": null
                },
                {
                  "alias": null,
                  "args": null,
                  "kind": "ScalarField",
                  "name": "medium",
                  "storageKey": null
                },
                {
                  "alias": null,
                  "args": null,
                  "kind": "ScalarField",
                  "name": "low",
                  "storageKey": null
                },
                {
                  "alias": null,
                  "args": null,
                  "kind": "ScalarField",
                  "name": "informational",
                  "storageKey": null
                }
              ],
              "storageKey": null
            }
          ],
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "Company",
          "kind": "LinkedField",
          "name": "masterCompany",
          "plural": false,
          "selections": [
            {
              "alias": null,
              "args": null,
              "concreteType": "Licence",
              "kind": "LinkedField",
              "name": "licence",
              "plural": false,
              "selections": [
                {
                  "alias": null,
                  "args": null,
                  "concreteType": "LicencePool",
                  "kind": "LinkedField",
                  "name": "pool",
                  "plural": false,
                  "selections": [
                    {
                      "alias": null,
                      "args": null,
                      "kind": "ScalarField",
                      "name": "total",
                      "storageKey": null
                    },
                    {
                      "alias": null,
                      "args": null,
                      "kind": "ScalarField",
                      "name": "handedOut",
                      "storageKey": null
                    }
                  ],
                  "storageKey": null
                }
              ],
              "storageKey": null
            }
          ],
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Workspace",
  "abstractKey": null
};

(node as any).hash = "8d974f91ced32d99967bc73ae96360c2";

export default node;
