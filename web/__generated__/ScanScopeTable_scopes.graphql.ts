/**
 * @generated SignedSource<<980afae6fed725e355351800f94a3f5d>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type AssetType = "DOMAIN" | "GIT_REPOSITORY" | "IP_ADDRESS" | "IP_RANGE" | "PORT" | "SOCIAL_MEDIA_ACCOUNT" | "SOFTWARE" | "STORAGE_BUCKET" | "SUB_DOMAIN" | "WEB_APPLICATION";
export type RatingBand = "CRITICAL" | "HIGH" | "LOW" | "MEDIUM" | "UNSET";
export type ScannerTargetStatus = "CANCELLED" | "COMPLETE" | "FAILED" | "QUEUED" | "RUNNING" | "SKIPPED";
import type { FragmentRefs } from "relay-runtime";
export type ScanScopeTable_scopes$data = {
  readonly nodes: ReadonlyArray<{
    readonly asset: {
      readonly id: string;
      readonly label: string;
      readonly rating: number;
      readonly ratingBand: RatingBand;
      readonly type: AssetType;
      readonly uuid: string;
      readonly value: string;
    } | null | undefined;
    readonly id: string;
    readonly isEnabled: boolean;
    readonly lastResult: {
      readonly findingCount: number;
      readonly finishedAt: string | null | undefined;
      readonly note: string | null | undefined;
      readonly progress: number;
      readonly raisedCount: number;
      readonly resolvedCount: number;
      readonly status: ScannerTargetStatus;
    } | null | undefined;
    readonly obstacle: string | null | undefined;
  }>;
  readonly pageInfo: {
    readonly currentPage: number;
    readonly lastPage: number;
  };
  readonly totalCount: number;
  readonly " $fragmentType": "ScanScopeTable_scopes";
};
export type ScanScopeTable_scopes$key = {
  readonly " $data"?: ScanScopeTable_scopes$data;
  readonly " $fragmentSpreads": FragmentRefs<"ScanScopeTable_scopes">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "id",
  "storageKey": null
};
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "ScanScopeTable_scopes",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "totalCount",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "PageInfo",
      "kind": "LinkedField",
      "name": "pageInfo",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "currentPage",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "lastPage",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "ScanScope",
      "kind": "LinkedField",
      "name": "nodes",
      "plural": true,
      "selections": [
        (v0/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isEnabled",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "obstacle",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "Asset",
          "kind": "LinkedField",
          "name": "asset",
          "plural": false,
          "selections": [
            (v0/*:: as any*/),
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "uuid",
              "storageKey": null
            },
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
              "name": "label",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "value",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "rating",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "ratingBand",
              "storageKey": null
            }
          ],
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "ScannerTarget",
          "kind": "LinkedField",
          "name": "lastResult",
          "plural": false,
          "selections": [
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "status",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "progress",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "note",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "findingCount",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "raisedCount",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "resolvedCount",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "finishedAt",
              "storageKey": null
            }
          ],
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "ScanScopeConnection",
  "abstractKey": null
};
})();

(node as any).hash = "f8624e5985495e5627a94ffb8c3f8057";

export default node;
