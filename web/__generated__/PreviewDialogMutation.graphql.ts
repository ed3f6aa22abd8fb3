/**
 * @generated SignedSource<<bde12b8c2e93ba738ec8d4b06fa73c26>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type BulkAction = "INTELLIGENCE" | "LICENCE" | "SCAN" | "TAG";
export type LicenceTier = "ENTERPRISE" | "FREE" | "PARTNER" | "PRO" | "TRIAL";
export type Severity = "CRITICAL" | "HIGH" | "INFORMATIONAL" | "LOW" | "MEDIUM";
export type BulkSelection = {
  companyIds?: ReadonlyArray<string> | null | undefined;
  organisationUuid?: string | null | undefined;
  search?: string | null | undefined;
  tiers?: ReadonlyArray<LicenceTier> | null | undefined;
};
export type BulkChange = {
  action: BulkAction;
  category?: string | null | undefined;
  description?: string | null | undefined;
  expiresAt?: string | null | undefined;
  name?: string | null | undefined;
  severity?: Severity | null | undefined;
  solution?: string | null | undefined;
  source?: string | null | undefined;
  tier?: LicenceTier | null | undefined;
  typeId?: string | null | undefined;
};
export type PreviewDialogMutation$variables = {
  change: BulkChange;
  count: number;
  selection: BulkSelection;
};
export type PreviewDialogMutation$data = {
  readonly bulkOperationStart: {
    readonly operation: {
      readonly uuid: string;
    } | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type PreviewDialogMutation = {
  response: PreviewDialogMutation$data;
  variables: PreviewDialogMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "change"
},
v1 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "count"
},
v2 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "selection"
},
v3 = [
  {
    "fields": [
      {
        "kind": "Variable",
        "name": "change",
        "variableName": "change"
      },
      {
        "kind": "Variable",
        "name": "expectedCount",
        "variableName": "count"
      },
      {
        "kind": "Variable",
        "name": "selection",
        "variableName": "selection"
      }
    ],
    "kind": "ObjectValue",
    "name": "input"
  }
],
v4 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "uuid",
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
    "argumentDefinitions": [
      (v0/*:: as any*/),
      (v1/*:: as any*/),
      (v2/*:: as any*/)
    ],
    "kind": "Fragment",
    "metadata": null,
    "name": "PreviewDialogMutation",
    "selections": [
      {
        "alias": null,
        "args": (v3/*:: as any*/),
        "concreteType": "BulkOperationPayload",
        "kind": "LinkedField",
        "name": "bulkOperationStart",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "BulkOperation",
            "kind": "LinkedField",
            "name": "operation",
            "plural": false,
            "selections": [
              (v4/*:: as any*/)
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
    "argumentDefinitions": [
      (v2/*:: as any*/),
      (v0/*:: as any*/),
      (v1/*:: as any*/)
    ],
    "kind": "Operation",
    "name": "PreviewDialogMutation",
    "selections": [
      {
        "alias": null,
        "args": (v3/*:: as any*/),
        "concreteType": "BulkOperationPayload",
        "kind": "LinkedField",
        "name": "bulkOperationStart",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "BulkOperation",
            "kind": "LinkedField",
            "name": "operation",
            "plural": false,
            "selections": [
              (v4/*:: as any*/),
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "id",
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
    "cacheID": "a11a337842bb7b1156f8521d4f8866dd",
    "id": null,
    "metadata": {},
    "name": "PreviewDialogMutation",
    "operationKind": "mutation",
    "text": "mutation PreviewDialogMutation(\n  $selection: BulkSelection!\n  $change: BulkChange!\n  $count: Int!\n) {\n  bulkOperationStart(input: {selection: $selection, change: $change, expectedCount: $count}) {\n    operation {\n      uuid\n      id\n    }\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "45e3e77387c2a85b8c226e35fc9b29e0";

export default node;
