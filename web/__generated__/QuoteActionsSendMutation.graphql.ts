/**
 * @generated SignedSource<<2d60a8b42297f4f7a5eb01317b79503b>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type QuoteSendInput = {
  expectedTotal?: string | null | undefined;
  id: string;
};
export type QuoteActionsSendMutation$variables = {
  input: QuoteSendInput;
};
export type QuoteActionsSendMutation$data = {
  readonly quoteSend: {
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
export type QuoteActionsSendMutation = {
  response: QuoteActionsSendMutation$data;
  variables: QuoteActionsSendMutation$variables;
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
    "name": "quoteSend",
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
    "name": "QuoteActionsSendMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "QuoteActionsSendMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "25409872b5a258c61923c0558d1b7ed9",
    "id": null,
    "metadata": {},
    "name": "QuoteActionsSendMutation",
    "operationKind": "mutation",
    "text": "mutation QuoteActionsSendMutation(\n  $input: QuoteSendInput!\n) {\n  quoteSend(input: $input) {\n    delivery {\n      isMailed\n      link\n    }\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "86638ee87e759d2ea6bc7e24b88338d1";

export default node;
