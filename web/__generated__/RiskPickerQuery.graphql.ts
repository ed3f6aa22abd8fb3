/**
 * @generated SignedSource<<279f927feb640b30eee7ec98cfafe619>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type AssetType = "DOMAIN" | "GIT_REPOSITORY" | "IP_ADDRESS" | "IP_RANGE" | "PORT" | "SOCIAL_MEDIA_ACCOUNT" | "SOFTWARE" | "STORAGE_BUCKET" | "SUB_DOMAIN" | "WEB_APPLICATION";
export type CheckType = "BRAND_CHECK" | "DARK_WEB_CHECK" | "DISCOVERY_CHECK" | "OSINT_CHECK" | "RESEARCH_TEAM" | "VULNERABILITY_CHECK";
export type RiskKind = "COMPANY_DOMAIN" | "DARK_WEB_SEARCH_RESULT" | "INTELLIGENCE" | "LEAKED_CREDENTIAL" | "LOGO_SEARCH" | "NEWS_ARTICLE" | "VULNERABILITY";
export type RiskQueue = "MINE" | "NEW" | "OVERDUE" | "REOPENED";
export type RiskStatus = "IGNORED" | "INVESTIGATING" | "MITIGATING" | "OPEN" | "RESOLVED";
export type Severity = "CRITICAL" | "HIGH" | "INFORMATIONAL" | "LOW" | "MEDIUM";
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
export type RiskPickerQuery$variables = {
  filter?: RiskFilter | null | undefined;
};
export type RiskPickerQuery$data = {
  readonly risks: {
    readonly nodes: ReadonlyArray<{
      readonly assetName: string | null | undefined;
      readonly id: string;
      readonly kind: RiskKind;
      readonly name: string;
    }>;
  } | null | undefined;
};
export type RiskPickerQuery = {
  response: RiskPickerQuery$data;
  variables: RiskPickerQuery$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "filter"
  }
],
v1 = [
  {
    "alias": null,
    "args": [
      {
        "kind": "Variable",
        "name": "filter",
        "variableName": "filter"
      },
      {
        "kind": "Literal",
        "name": "first",
        "value": 6
      }
    ],
    "concreteType": "RiskConnection",
    "kind": "LinkedField",
    "name": "risks",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "concreteType": "Risk",
        "kind": "LinkedField",
        "name": "nodes",
        "plural": true,
        "selections": [
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "id",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "name",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "kind",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "assetName",
            "storageKey": null
          }
        ],
        "storageKey": null
      }
    ],
    "storageKey": null
  }
];
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "RiskPickerQuery",
    "selections": (v1/*:: as any*/),
    "type": "Query",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "RiskPickerQuery",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "a52d962859479d26906b332f3fe2c594",
    "id": null,
    "metadata": {},
    "name": "RiskPickerQuery",
    "operationKind": "query",
    "text": "query RiskPickerQuery(\n  $filter: RiskFilter\n) {\n  risks(filter: $filter, first: 6) {\n    nodes {\n      id\n      name\n      kind\n      assetName\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "2718f0edec2b79fe2eb32275cc09636b";

export default node;
