/**
 * @generated SignedSource<<027865c6be283ddcfce1125a454cd276>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type SupplierDisputeOpenInput = {
  findingUuid: string;
  reason: string;
  supplierId: string;
};
export type DisputeFormMutation$variables = {
  input: SupplierDisputeOpenInput;
};
export type DisputeFormMutation$data = {
  readonly supplierDisputeOpen: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type DisputeFormMutation = {
  response: DisputeFormMutation$data;
  variables: DisputeFormMutation$variables;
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
    "concreteType": "SupplierDisputePayload",
    "kind": "LinkedField",
    "name": "supplierDisputeOpen",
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
    "name": "DisputeFormMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "DisputeFormMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "b602ffd6347bd15e974f8f3ba8f8f37a",
    "id": null,
    "metadata": {},
    "name": "DisputeFormMutation",
    "operationKind": "mutation",
    "text": "mutation DisputeFormMutation(\n  $input: SupplierDisputeOpenInput!\n) {\n  supplierDisputeOpen(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "c645ef8dd4f4910aeb9f5f2646f9ca39";

export default node;
