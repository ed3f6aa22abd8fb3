/**
 * @generated SignedSource<<5df6096679836387dbd721dea3ed943d>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type AssetStanding = "DEPENDENCY" | "GONE" | "IN_SCOPE" | "OUT_OF_SCOPE" | "PENDING";
export type AssetType = "DOMAIN" | "GIT_REPOSITORY" | "IP_ADDRESS" | "IP_RANGE" | "PORT" | "SOCIAL_MEDIA_ACCOUNT" | "SOFTWARE" | "STORAGE_BUCKET" | "SUB_DOMAIN" | "WEB_APPLICATION";
export type RatingBand = "CRITICAL" | "HIGH" | "LOW" | "MEDIUM" | "UNSET";
export type Severity = "CRITICAL" | "HIGH" | "INFORMATIONAL" | "LOW" | "MEDIUM";
export type AssetFilter = {
  allCompanies?: boolean | null | undefined;
  city?: string | null | undefined;
  companyUuid?: string | null | undefined;
  couldNotCheck?: boolean | null | undefined;
  countries?: ReadonlyArray<string> | null | undefined;
  hostUuid?: string | null | undefined;
  isMonitored?: boolean | null | undefined;
  isOverLimit?: boolean | null | undefined;
  organisationUuid?: string | null | undefined;
  provider?: string | null | undefined;
  ratingBands?: ReadonlyArray<RatingBand> | null | undefined;
  search?: string | null | undefined;
  severities?: ReadonlyArray<Severity> | null | undefined;
  standings?: ReadonlyArray<AssetStanding> | null | undefined;
  tagUuids?: ReadonlyArray<string> | null | undefined;
  types?: ReadonlyArray<AssetType> | null | undefined;
  updatedSince?: string | null | undefined;
};
export type RiskFieldsAssetsQuery$variables = {
  companyUuid: string;
  filter?: AssetFilter | null | undefined;
};
export type RiskFieldsAssetsQuery$data = {
  readonly company: {
    readonly assets: {
      readonly nodes: ReadonlyArray<{
        readonly value: string;
      }>;
    } | null | undefined;
  } | null | undefined;
};
export type RiskFieldsAssetsQuery = {
  response: RiskFieldsAssetsQuery$data;
  variables: RiskFieldsAssetsQuery$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "companyUuid"
  },
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "filter"
  }
],
v1 = [
  {
    "kind": "Variable",
    "name": "uuid",
    "variableName": "companyUuid"
  }
],
v2 = [
  {
    "kind": "Variable",
    "name": "filter",
    "variableName": "filter"
  },
  {
    "kind": "Literal",
    "name": "first",
    "value": 50
  }
],
v3 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "value",
  "storageKey": null
},
v4 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "id",
  "storageKey": null
};
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "RiskFieldsAssetsQuery",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "Company",
        "kind": "LinkedField",
        "name": "company",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": (v2/*:: as any*/),
            "concreteType": "AssetConnection",
            "kind": "LinkedField",
            "name": "assets",
            "plural": false,
            "selections": [
              {
                "alias": null,
                "args": null,
                "concreteType": "Asset",
                "kind": "LinkedField",
                "name": "nodes",
                "plural": true,
                "selections": [
                  (v3/*:: as any*/)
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
    "type": "Query",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "RiskFieldsAssetsQuery",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "Company",
        "kind": "LinkedField",
        "name": "company",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": (v2/*:: as any*/),
            "concreteType": "AssetConnection",
            "kind": "LinkedField",
            "name": "assets",
            "plural": false,
            "selections": [
              {
                "alias": null,
                "args": null,
                "concreteType": "Asset",
                "kind": "LinkedField",
                "name": "nodes",
                "plural": true,
                "selections": [
                  (v3/*:: as any*/),
                  (v4/*:: as any*/)
                ],
                "storageKey": null
              }
            ],
            "storageKey": null
          },
          (v4/*:: as any*/)
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "0856f6e4fcb0b85889142b1cebb8fc60",
    "id": null,
    "metadata": {},
    "name": "RiskFieldsAssetsQuery",
    "operationKind": "query",
    "text": "query RiskFieldsAssetsQuery(\n  $companyUuid: UUID!\n  $filter: AssetFilter\n) {\n  company(uuid: $companyUuid) {\n    assets(first: 50, filter: $filter) {\n      nodes {\n        value\n        id\n      }\n    }\n    id\n  }\n}\n"
  }
};
})();

(node as any).hash = "954498ca0c2861440257469683d6983a";

export default node;
