/**
 * @generated SignedSource<<19904c982aba1d5f9d712fd439e2f8ce>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type AssetType = "DOMAIN" | "GIT_REPOSITORY" | "IP_ADDRESS" | "IP_RANGE" | "PORT" | "SOCIAL_MEDIA_ACCOUNT" | "SOFTWARE" | "STORAGE_BUCKET" | "SUB_DOMAIN" | "WEB_APPLICATION";
export type CheckType = "BRAND_CHECK" | "DARK_WEB_CHECK" | "DISCOVERY_CHECK" | "OSINT_CHECK" | "RESEARCH_TEAM" | "VULNERABILITY_CHECK";
export type RiskKind = "COMPANY_DOMAIN" | "DARK_WEB_SEARCH_RESULT" | "INTELLIGENCE" | "LEAKED_CREDENTIAL" | "LOGO_SEARCH" | "NEWS_ARTICLE" | "VULNERABILITY";
export type RiskQueue = "MINE" | "NEW" | "OVERDUE" | "REOPENED";
export type RiskStatus = "IGNORED" | "INVESTIGATING" | "MITIGATING" | "OPEN" | "RESOLVED";
export type Severity = "CRITICAL" | "HIGH" | "INFORMATIONAL" | "LOW" | "MEDIUM";
export type RiskGroupStatusChangeInput = {
  expectedCount: number;
  filter?: RiskFilter | null | undefined;
  fromStatus: RiskStatus;
  ignoredUntil?: string | null | undefined;
  name: string;
  resolvedComment?: string | null | undefined;
  status: RiskStatus;
};
export type RiskFilter = {
  allCompanies?: boolean | null | undefined;
  assetType?: AssetType | null | undefined;
  assetUuid?: string | null | undefined;
  assigneeUuid?: string | null | undefined;
  checkTypes?: ReadonlyArray<CheckType> | null | undefined;
  companyUuid?: string | null | undefined;
  createdFrom?: string | null | undefined;
  createdTo?: string | null | undefined;
  cve?: string | null | undefined;
  isKnownExploited?: boolean | null | undefined;
  isUnread?: boolean | null | undefined;
  kind?: RiskKind | null | undefined;
  name?: string | null | undefined;
  onlyUnassigned?: boolean | null | undefined;
  organisationUuid?: string | null | undefined;
  personUuid?: string | null | undefined;
  queue?: RiskQueue | null | undefined;
  search?: string | null | undefined;
  severities?: ReadonlyArray<Severity> | null | undefined;
  statuses?: ReadonlyArray<RiskStatus> | null | undefined;
  tagUuid?: string | null | undefined;
  typeUuid?: string | null | undefined;
  updatedSince?: string | null | undefined;
};
export type useCardMoveMutation$variables = {
  input: RiskGroupStatusChangeInput;
};
export type useCardMoveMutation$data = {
  readonly riskGroupStatusChange: {
    readonly group: {
      readonly id: string;
      readonly name: string;
      readonly riskCount: number;
      readonly " $fragmentSpreads": FragmentRefs<"Card_group">;
    } | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type useCardMoveMutation = {
  response: useCardMoveMutation$data;
  variables: useCardMoveMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "input"
  }
],
v1 = [
  {
    "kind": "Variable",
    "name": "input",
    "variableName": "input"
  }
],
v2 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "id",
  "storageKey": null
},
v3 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "name",
  "storageKey": null
},
v4 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "riskCount",
  "storageKey": null
},
v5 = {
  "alias": null,
  "args": null,
  "concreteType": "UserError",
  "kind": "LinkedField",
  "name": "userErrors",
  "plural": true,
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "message",
      "storageKey": null
    }
  ],
  "storageKey": null
};
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "useCardMoveMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "RiskGroupStatusChangePayload",
        "kind": "LinkedField",
        "name": "riskGroupStatusChange",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "RiskGroup",
            "kind": "LinkedField",
            "name": "group",
            "plural": false,
            "selections": [
              (v2/*:: as any*/),
              (v3/*:: as any*/),
              (v4/*:: as any*/),
              {
                "args": null,
                "kind": "FragmentSpread",
                "name": "Card_group"
              }
            ],
            "storageKey": null
          },
          (v5/*:: as any*/)
        ],
        "storageKey": null
      }
    ],
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "useCardMoveMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "RiskGroupStatusChangePayload",
        "kind": "LinkedField",
        "name": "riskGroupStatusChange",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "RiskGroup",
            "kind": "LinkedField",
            "name": "group",
            "plural": false,
            "selections": [
              (v2/*:: as any*/),
              (v3/*:: as any*/),
              (v4/*:: as any*/),
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "severity",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "latestRiskUuid",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "latestCompanyUuid",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "latestAssetName",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "checkType",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isGuarded",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isLocked",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "concreteType": "RiskType",
                "kind": "LinkedField",
                "name": "type",
                "plural": false,
                "selections": [
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "uuid",
                    "storageKey": null
                  },
                  (v2/*:: as any*/)
                ],
                "storageKey": null
              }
            ],
            "storageKey": null
          },
          (v5/*:: as any*/)
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "da7e3c510b51977d058b967fdf6a12e4",
    "id": null,
    "metadata": {},
    "name": "useCardMoveMutation",
    "operationKind": "mutation",
    "text": "mutation useCardMoveMutation(\n  $input: RiskGroupStatusChangeInput!\n) {\n  riskGroupStatusChange(input: $input) {\n    group {\n      id\n      name\n      riskCount\n      ...Card_group\n    }\n    userErrors {\n      message\n    }\n  }\n}\n\nfragment Card_group on RiskGroup {\n  name\n  severity\n  riskCount\n  latestRiskUuid\n  latestCompanyUuid\n  latestAssetName\n  checkType\n  isGuarded\n  isLocked\n  type {\n    uuid\n    id\n  }\n}\n"
  }
};
})();

(node as any).hash = "f874ff71128cf415fed09e158431f2d1";

export default node;
