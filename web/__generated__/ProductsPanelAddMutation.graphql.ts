/**
 * @generated SignedSource<<ac2fb0e2e952adec7403730baddcb749>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type SupplierProductAddInput = {
  name: string;
  supplierId: string;
  vendor?: string | null | undefined;
  version?: string | null | undefined;
};
export type ProductsPanelAddMutation$variables = {
  input: SupplierProductAddInput;
};
export type ProductsPanelAddMutation$data = {
  readonly supplierProductAdd: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type ProductsPanelAddMutation = {
  response: ProductsPanelAddMutation$data;
  variables: ProductsPanelAddMutation$variables;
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
    "concreteType": "SupplierProductPayload",
    "kind": "LinkedField",
    "name": "supplierProductAdd",
    "plural": false,
    "selections": [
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
    "name": "ProductsPanelAddMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "ProductsPanelAddMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "e1ccfceb25c64b79c5ed0c4831430bb9",
    "id": null,
    "metadata": {},
    "name": "ProductsPanelAddMutation",
    "operationKind": "mutation",
    "text": "mutation ProductsPanelAddMutation(\n  $input: SupplierProductAddInput!\n) {\n  supplierProductAdd(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "1fa72776c8b387870e77b89097393a23";

export default node;
