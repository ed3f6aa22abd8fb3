/**
 * @generated SignedSource<<b29a6e13ae5e3868dc73cbe100e6674a>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type QuoteAcceptInput = {
  firstName: string;
  id: string;
  lastName: string;
};
export type QuoteActionsAcceptMutation$variables = {
  input: QuoteAcceptInput;
};
export type QuoteActionsAcceptMutation$data = {
  readonly quoteAccept: {
    readonly delivery: {
      readonly isMailed: boolean;
      readonly link: string | null | undefined;
    } | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type QuoteActionsAcceptMutation = {
  response: QuoteActionsAcceptMutation$data;
  variables: QuoteActionsAcceptMutation$variables;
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
    "concreteType": "QuoteDeliveryPayload",
    "kind": "LinkedField",
    "name": "quoteAccept",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "concreteType": "LinkDelivery",
        "kind": "LinkedField",
        "name": "delivery",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "isMailed",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "link",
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
    "name": "QuoteActionsAcceptMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "QuoteActionsAcceptMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "b2a0ca523f9078d0ca27014480ed36fd",
    "id": null,
    "metadata": {},
    "name": "QuoteActionsAcceptMutation",
    "operationKind": "mutation",
    "text": "mutation QuoteActionsAcceptMutation(\n  $input: QuoteAcceptInput!\n) {\n  quoteAccept(input: $input) {\n    delivery {\n      isMailed\n      link\n    }\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "e3eea53e1c936264c2515f7576744343";

export default node;
