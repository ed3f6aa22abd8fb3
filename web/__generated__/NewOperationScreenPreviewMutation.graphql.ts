/**
 * @generated SignedSource<<0b99f4ef7d06825d1ccac1990fcce39d>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type BulkAction = "INTELLIGENCE" | "LICENCE" | "SCAN" | "TAG";
export type LicenceTier = "ENTERPRISE" | "FREE" | "PARTNER" | "PRO" | "TRIAL";
export type Severity = "CRITICAL" | "HIGH" | "INFORMATIONAL" | "LOW" | "MEDIUM";
export type BulkOperationPreviewInput = {
  change: BulkChange;
  selection: BulkSelection;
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
export type BulkSelection = {
  companyIds?: ReadonlyArray<string> | null | undefined;
  organisationUuid?: string | null | undefined;
  search?: string | null | undefined;
  tiers?: ReadonlyArray<LicenceTier> | null | undefined;
};
export type NewOperationScreenPreviewMutation$variables = {
  input: BulkOperationPreviewInput;
};
export type NewOperationScreenPreviewMutation$data = {
  readonly bulkOperationPreview: {
    readonly preview: {
      readonly rows: ReadonlyArray<{
        readonly isSkipped: boolean;
        readonly name: string;
        readonly note: string;
      }>;
      readonly summary: string;
    } | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type NewOperationScreenPreviewMutation = {
  response: NewOperationScreenPreviewMutation$data;
  variables: NewOperationScreenPreviewMutation$variables;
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
    "alias": null,
    "args": [
      {
        "kind": "Variable",
        "name": "input",
        "variableName": "input"
      }
    ],
    "concreteType": "BulkPreviewPayload",
    "kind": "LinkedField",
    "name": "bulkOperationPreview",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "concreteType": "BulkPreview",
        "kind": "LinkedField",
        "name": "preview",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "summary",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "concreteType": "BulkPreviewRow",
            "kind": "LinkedField",
            "name": "rows",
            "plural": true,
            "selections": [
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
                "name": "isSkipped",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "note",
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
        "concreteType": "UserError",
        "kind": "LinkedField",
        "name": "userErrors",
        "plural": true,
        "selections": [
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "field",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "message",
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
    "name": "NewOperationScreenPreviewMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "NewOperationScreenPreviewMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "d1e73f6222cfa0d2d52a3091f21f5f9e",
    "id": null,
    "metadata": {},
    "name": "NewOperationScreenPreviewMutation",
    "operationKind": "mutation",
    "text": "mutation NewOperationScreenPreviewMutation(\n  $input: BulkOperationPreviewInput!\n) {\n  bulkOperationPreview(input: $input) {\n    preview {\n      summary\n      rows {\n        name\n        isSkipped\n        note\n      }\n    }\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "af64bb2e797f35311ee52a086b894402";

export default node;
