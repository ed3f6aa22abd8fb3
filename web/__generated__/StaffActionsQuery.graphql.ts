/**
 * @generated SignedSource<<9ed6c09df854509927e392b9c5321a3c>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type LicenceLimitKind = "API_TOKENS" | "COMPANIES" | "DOMAINS" | "MONITORED_ASSETS" | "SEARCH_TERMS" | "SUPPLIERS" | "USERS" | "VIPS" | "VULNERABILITY_SCAN_SCOPES" | "WEB_APPLICATION_SCANS";
export type LicenceTier = "ENTERPRISE" | "FREE" | "PARTNER" | "PRO" | "TRIAL";
export type StaffActionsQuery$variables = Record<PropertyKey, never>;
export type StaffActionsQuery$data = {
  readonly licenceTiers: ReadonlyArray<{
    readonly limits: ReadonlyArray<{
      readonly kind: LicenceLimitKind;
      readonly maximum: number;
    }>;
    readonly tier: LicenceTier;
  }> | null | undefined;
};
export type StaffActionsQuery = {
  response: StaffActionsQuery$data;
  variables: StaffActionsQuery$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "alias": null,
    "args": null,
    "concreteType": "TierLimits",
    "kind": "LinkedField",
    "name": "licenceTiers",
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
        "concreteType": "TierLimit",
        "kind": "LinkedField",
        "name": "limits",
        "plural": true,
        "selections": [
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
            "name": "maximum",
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
    "argumentDefinitions": [],
    "kind": "Fragment",
    "metadata": null,
    "name": "StaffActionsQuery",
    "selections": (v0/*:: as any*/),
    "type": "Query",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": [],
    "kind": "Operation",
    "name": "StaffActionsQuery",
    "selections": (v0/*:: as any*/)
  },
  "params": {
    "cacheID": "355389bbc39aa9521df4d06dc7556d2c",
    "id": null,
    "metadata": {},
    "name": "StaffActionsQuery",
    "operationKind": "query",
    "text": "query StaffActionsQuery {\n  licenceTiers {\n    tier\n    limits {\n      kind\n      maximum\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "77d2f46b66d3df893ab1dc09a65ebad8";

export default node;
