/**
 * @generated SignedSource<<21f9be9643a557bc20cf969c6ae1ef65>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type SupplierDisputeDecideInput = {
  answer?: string | null | undefined;
  disputeId: string;
  isUpheld: boolean;
};
export type decisionsDisputeMutation$variables = {
  input: SupplierDisputeDecideInput;
};
export type decisionsDisputeMutation$data = {
  readonly supplierDisputeDecide: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type decisionsDisputeMutation = {
  response: decisionsDisputeMutation$data;
  variables: decisionsDisputeMutation$variables;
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
    "name": "supplierDisputeDecide",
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
    "name": "decisionsDisputeMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "decisionsDisputeMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "31232089fc0e5ad46e318ed07a58f8a2",
    "id": null,
    "metadata": {},
    "name": "decisionsDisputeMutation",
    "operationKind": "mutation",
    "text": "mutation decisionsDisputeMutation(\n  $input: SupplierDisputeDecideInput!\n) {\n  supplierDisputeDecide(input: $input) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "e6a3a919f2ab6493085df31fb7b8c0c2";

export default node;
